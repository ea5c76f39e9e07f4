//! The flags that choose a store, which `serve`, `backup` and `restore` share.

use std::path::PathBuf;

use super::{Disk, Folder, Store};
use crate::server::StartError;

#[derive(clap::Args)]
pub struct Place {
    /// Where the rooms are kept [default: in your data folder]
    #[arg(long, value_name = "DIR")]
    data: Option<PathBuf>,
    /// The rooms are in NATS JetStream, shared with other servers. Commas separate its nodes
    // Plain text, because clap repeats a value that it rejects, and this may hold a password.
    #[arg(long, value_name = "URL", conflicts_with = "data")]
    nats: Option<String>,
}

impl Place {
    /// `None` if the rooms are in NATS.
    pub fn folder(&self) -> Result<Option<Folder>, StartError> {
        self.nats.is_none().then(|| Folder::chosen_or_default(self.data.clone())).transpose()
    }

    pub async fn open(&self) -> Result<Box<dyn Store>, StartError> {
        match &self.nats {
            None => Ok(Box::new(Disk::open(&Folder::chosen_or_default(self.data.clone())?)?)),
            #[cfg(feature = "nats")]
            Some(urls) => Ok(Box::new(super::Nats::connect(urls).await.map_err(StartError::Nats)?)),
            #[cfg(not(feature = "nats"))]
            Some(_) => {
                Err(StartError::Nats("this build lacks it; build with --features nats".into()))
            }
        }
    }
}
