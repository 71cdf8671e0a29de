//! Chooses the Judge0 host, from the settings and the environment variables that override them.

use anyhow::{Context, Result};
use toml::Spanned;

use super::judge0_host::{Address, Judge0Host};
use super::judge0_section::Secret;
use super::{Config, language_named};

impl Config {
    /// The Judge0 host that is to run code, if any is.
    pub fn judge0(&self) -> Result<Option<Judge0Host>> {
        let section = &self.judge0;
        let local = variable("USE_MOCK_RUNNER");
        if local.is_some_and(|it| it.eq_ignore_ascii_case("true") || it == "1") {
            return Ok(None);
        }
        let given = variable("JUDGE0_URL").map(Address::try_from).transpose();
        let Some(address) = given.context("JUDGE0_URL")?.or(section.url.clone()) else {
            return Ok(None);
        };
        let mut settings = Judge0Host::new(address);
        // If the settings file names another host, its credentials are not sent to this one.
        if section.url.as_ref().is_none_or(|url| *url == settings.address) {
            self.apply_section(&mut settings)?;
        }
        if let Some(token) = variable("JUDGE0_TOKEN") {
            settings.set_token(&token).context("JUDGE0_TOKEN")?;
        }
        if let Some(key) = variable("JUDGE0_RAPIDAPI_KEY") {
            settings.set_rapidapi_key(&key).context("JUDGE0_RAPIDAPI_KEY")?;
        }
        Ok(Some(settings))
    }

    fn apply_section(&self, settings: &mut Judge0Host) -> Result<()> {
        let section = &self.judge0;
        let at = |secret: &Spanned<Secret>, set: Result<()>| {
            set.map_err(|why| self.source.mistake(secret.span(), why))
        };
        if let Some(token) = &section.token {
            at(token, settings.set_token(&token.get_ref().0))?;
        }
        if let Some(key) = &section.rapidapi_key {
            at(key, settings.set_rapidapi_key(&key.get_ref().0))?;
        }
        for (name, value) in &section.headers {
            at(value, settings.set_header(name, &value.get_ref().0))?;
        }
        let ids = section.languages.iter();
        settings.languages =
            ids.filter_map(|(name, id)| Some((language_named(name)?, id.get()))).collect();
        if let Some(tools) = &section.tools {
            settings.tools.clone_from(tools);
        }
        Ok(())
    }
}

fn variable(name: &str) -> Option<String> {
    Some(std::env::var(name).ok()?.trim().to_owned()).filter(|value| !value.is_empty())
}
