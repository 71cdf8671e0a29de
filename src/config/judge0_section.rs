//! The `[judge0]` section, as it is written.

use std::collections::BTreeMap;
use std::num::NonZeroU32;

use anyhow::Result;
use serde::{Deserialize, Deserializer, de};
use toml::Spanned;

use super::judge0_host::Address;

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Section {
    pub(super) url: Option<Address>,
    pub(super) token: Option<Spanned<Secret>>,
    pub(super) rapidapi_key: Option<Spanned<Secret>>,
    pub(super) headers: BTreeMap<String, Spanned<Secret>>,
    pub languages: BTreeMap<Spanned<String>, NonZeroU32>,
    pub(super) tools: Option<String>,
}

/// Text that no error quotes.
pub struct Secret(pub(super) String);

impl<'de> Deserialize<'de> for Secret {
    fn deserialize<D: Deserializer<'de>>(value: D) -> Result<Self, D::Error> {
        String::deserialize(value).map(Self).map_err(|_| de::Error::custom("put this in quotes"))
    }
}
