//! The Judge0 host's address and credentials.

use std::collections::HashMap;

use anyhow::{Context, Result, ensure};
use serde::Deserialize;
use ureq::http::{HeaderMap, HeaderName, HeaderValue};
use url::{Host, Url};

use crate::language::Language;

/// Where `assets/judge0/Dockerfile` installs the frameworks.
const USUAL_TOOLS: &str = "/usr/local/greenroom";

/// Not `Debug`, since it holds secrets.
#[derive(Clone)]
pub struct Judge0Host {
    pub address: Address,
    /// Sent with every request.
    pub headers: HeaderMap,
    /// Language ids in the place of those of a self-hosted Judge0.
    pub languages: HashMap<Language, u32>,
    /// The folder of the frameworks on the host.
    pub tools: String,
}

#[derive(Clone, PartialEq, Deserialize)]
#[serde(try_from = "String")]
pub struct Address(Url);

impl Judge0Host {
    pub fn new(address: Address) -> Self {
        let (headers, languages) = Default::default();
        Self { address, headers, languages, tools: USUAL_TOOLS.into() }
    }

    pub fn set_header(&mut self, name: &str, value: &str) -> Result<()> {
        let name = HeaderName::try_from(name).ok().context("that is not a header's name")?;
        let value = HeaderValue::try_from(value.trim()).ok().filter(|it| it.to_str().is_ok());
        let mut value = value.context("a token or header must be one line of plain ASCII")?;
        value.set_sensitive(true);
        self.headers.insert(name, value);
        Ok(())
    }

    pub fn set_token(&mut self, token: &str) -> Result<()> {
        self.set_header("X-Auth-Token", token)
    }

    pub fn set_rapidapi_key(&mut self, key: &str) -> Result<()> {
        let host = self.address.0.host_str().unwrap_or_default().to_owned();
        self.set_header("X-RapidAPI-Host", &host)?;
        self.set_header("X-RapidAPI-Key", key)
    }

    /// `text` without our secrets, which a gateway may quote when it refuses them.
    pub fn censored(&self, text: &str) -> String {
        let secrets = self.headers.values().filter_map(|value| value.to_str().ok());
        (secrets.filter(|secret| !secret.is_empty()))
            .fold(text.into(), |text: String, secret| text.replace(secret, "…"))
    }
}

impl Address {
    pub fn endpoint(&self, path: &str) -> String {
        format!("{}/{path}", self.0.as_str().trim_end_matches('/'))
    }

    pub fn origin(&self) -> String {
        self.0.origin().ascii_serialization()
    }

    pub fn is_loopback(&self) -> bool {
        match self.0.host() {
            Some(Host::Ipv4(address)) => address.is_loopback(),
            Some(Host::Ipv6(address)) => address.is_loopback(),
            name => name == Some(Host::Domain("localhost")),
        }
    }
}

impl TryFrom<String> for Address {
    type Error = anyhow::Error;

    /// No error quotes the text, which may hold a password.
    fn try_from(text: String) -> Result<Self> {
        let url = Url::parse(&text).ok().filter(|url| matches!(url.scheme(), "http" | "https"));
        let url =
            url.context("Judge0's address must be a URL that starts with http:// or https://")?;
        ensure!(
            url.username().is_empty()
                && url.password().or(url.query()).or(url.fragment()).is_none(),
            "Judge0's address must hold no user, password, `?` or `#`; give a token by itself"
        );
        Ok(Self(url))
    }
}
