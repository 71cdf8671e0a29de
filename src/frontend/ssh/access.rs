//! Authentication: a secret token for each role, any public keys that a role is limited to, and the
//! host key.

use std::fs;
use std::io::Write;
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

use anyhow::{Context, Result, bail, ensure};
use russh::keys::ssh_key::LineEnding;
use russh::keys::ssh_key::authorized_keys::Entry;
use russh::keys::ssh_key::private::Ed25519Keypair;
use russh::keys::{HashAlg, PrivateKey, PublicKey};
use serde::{Deserialize, Serialize};
use subtle::ConstantTimeEq;

use crate::config::Config;
use crate::exercise::read_text;
use crate::journal::{AttemptId, History};
use crate::session::{Role, Session};
use crate::system::{Readers, replace};
use crate::text::without_bom;

const ROLES: [Role; 3] = [Role::Candidate, Role::Interviewer, Role::Observer];

/// Kept with the history, so that invitations outlive a restart of the host but not the attempt.
#[derive(Serialize, Deserialize)]
struct Stored {
    attempt: AttemptId,
    tokens: [String; 3],
    relay_port: Option<u16>,
}

/// The keys that each role is limited to, if it is.
type Keys = [Option<Vec<PublicKey>>; 3];

/// What admits someone to one role.
#[derive(Clone)]
struct Credential {
    role: Role,
    token: String,
    keys: Option<Vec<PublicKey>>,
}

pub struct Access {
    pub(super) host_key: PrivateKey,
    state: Mutex<State>,
}

struct State {
    credentials: Vec<Credential>,
    relay_port: Option<u16>,
    stored_for: Option<AttemptId>,
}

impl Access {
    /// Reads the authorized_keys files of the candidate, the interviewer and the observer.
    pub fn read_keys(files: [Option<&Path>; 3]) -> Result<Keys> {
        let [candidate, interviewer, observer] =
            files.map(|path| path.map(authorized_keys).transpose());
        Ok([candidate?, interviewer?, observer?])
    }

    pub fn new(session: &Session, keys: Keys, renew: bool) -> Result<Self> {
        let stored = fs::read(store(session)).ok();
        let stored = stored.and_then(|bytes| serde_json::from_slice::<Stored>(&bytes).ok());
        let stored = stored.filter(|stored| !renew && stored.attempt == session.attempt_id());
        let relay_port = stored.as_ref().and_then(|stored| stored.relay_port);
        let tokens = stored.map_or_else(|| ROLES.map(new_token), |stored| stored.tokens);
        let credential = |((role, token), keys)| Credential { role, token, keys };
        let access = Self::of(ROLES.into_iter().zip(tokens).zip(keys).map(credential).collect())?;
        access.state().relay_port = relay_port;
        access.follow(session);
        Ok(access)
    }

    /// Admits only an interviewer who watches, for as long as this process runs.
    pub fn for_watcher() -> Result<Self> {
        let role = Role::Watcher;
        Self::of(vec![Credential { role, token: new_token(role), keys: None }])
    }

    fn of(credentials: Vec<Credential>) -> Result<Self> {
        let state = State { credentials, relay_port: None, stored_for: None };
        Ok(Self { host_key: host_key()?, state: state.into() })
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Each role that can join, with its token.
    pub fn tokens(&self) -> Vec<(Role, String)> {
        self.state().credentials.iter().map(|it| (it.role, it.token.clone())).collect()
    }

    /// From now on, the candidate's command admits an interviewer, and the other way round.
    pub fn swap_roles(&self) {
        let mut state = self.state();
        if let [candidate, interviewer, ..] = &mut state.credentials[..] {
            std::mem::swap(&mut candidate.token, &mut interviewer.token);
            std::mem::swap(&mut candidate.keys, &mut interviewer.keys);
        }
        state.stored_for = None;
    }

    /// The relay's port in the invitations that were last given out.
    pub fn relay_port(&self) -> Option<u16> {
        self.state().relay_port
    }

    pub fn remember_relay_port(&self, port: u16) {
        let mut state = self.state();
        (state.relay_port, state.stored_for) = (Some(port), None);
    }

    /// Ties the tokens to the session's attempt, which an interviewer can change.
    pub fn follow(&self, session: &Session) {
        let attempt = session.attempt_id();
        if self.state().stored_for.replace(attempt) == Some(attempt) {
            return;
        }
        let tokens: Vec<_> = self.tokens().into_iter().map(|(_, token)| token).collect();
        if let Ok(tokens) = tokens.try_into() {
            let stored =
                serde_json::json!(Stored { attempt, tokens, relay_port: self.relay_port() });
            // At worst, a restart issues new invitations.
            let _ = write_secret(&store(session), stored.to_string().as_bytes());
        }
    }

    pub fn fingerprint(&self) -> String {
        self.host_key.fingerprint(HashAlg::Sha256).to_string()
    }

    /// The role of whoever logs in as `user`, having shown `key`. Every token is compared, each
    /// in constant time.
    pub fn admit(&self, user: &str, key: Option<&PublicKey>) -> Option<Role> {
        let state = self.state();
        let is_theirs = |it: &&Credential| bool::from(it.token.as_bytes().ct_eq(user.as_bytes()));
        let credential = state.credentials.iter().filter(is_theirs).collect::<Vec<_>>().pop()?;
        let listed = |keys: &Vec<PublicKey>| {
            keys.iter().any(|known| Some(known.key_data()) == key.map(PublicKey::key_data))
        };
        credential.keys.as_ref().is_none_or(listed).then_some(credential.role)
    }
}

fn store(session: &Session) -> PathBuf {
    History::of(session.exercise()).folder().join(".invitations")
}

fn new_token(role: Role) -> String {
    format!("{}{:030x}", &role.author().to_string()[..1], rand::random::<u128>() >> 8)
}

fn write_secret(path: &Path, bytes: &[u8]) -> Result<()> {
    fs::create_dir_all(path.parent().unwrap_or(path))?;
    replace(path, Readers::Owner, |file| Ok(file.write_all(bytes)?))
}

fn host_key() -> Result<PrivateKey> {
    let path = Config::folder()?.join("ssh_host_ed25519_key");
    if !path.exists() {
        let key = PrivateKey::from(Ed25519Keypair::from_seed(&rand::random()))
            .to_openssh(LineEnding::LF)?;
        write_secret(&path, key.as_bytes())
            .with_context(|| format!("cannot write {}", path.display()))?;
    }
    let private = path.metadata()?.permissions().mode() & 0o077 == 0;
    ensure!(
        private,
        "others can read {0}; run `chmod 600 '{0}'`, or delete it for a new key",
        path.display()
    );
    PrivateKey::from_openssh(read_text(&path)?)
        .with_context(|| format!("{} is not a key; delete it for a new one", path.display()))
}

fn authorized_keys(path: &Path) -> Result<Vec<PublicKey>> {
    let text = read_text(path)?;
    let lines = without_bom(&text)
        .lines()
        .map(str::trim)
        .zip(1..)
        .filter(|(line, _)| !line.is_empty() && !line.starts_with('#'));
    let key = |(line, number): (&str, usize)| match line.parse::<Entry>() {
        Ok(entry) if entry.config_opts().is_empty() => Ok(entry.public_key().clone()),
        Ok(_) => bail!(
            "{}, line {number}: options before a key are not honoured; remove them",
            path.display()
        ),
        Err(_) => bail!(
            "{}, line {number}: this is not a public key; use the line of a .pub file",
            path.display()
        ),
    };
    let keys = lines.map(key).collect::<Result<Vec<_>>>()?;
    ensure!(!keys.is_empty(), "{} holds no key, so nobody could join in that role", path.display());
    Ok(keys)
}
