//! Which servers this copy of the game may use for live play.

use crate::app::prelude::*;
use crate::room::Address;

#[derive(Resource, Default)]
pub enum Hosting {
    /// Wherever a link or the player says, as in the native window.
    #[default]
    Anywhere,
    /// A page has the server that it was told of, or none.
    #[cfg(any(test, target_arch = "wasm32"))]
    Page { page: Option<Address>, server: Option<Address> },
}

impl Hosting {
    pub fn can_invite(&self) -> bool {
        self.is_players_choice() || self.server(None).is_some()
    }

    pub fn is_players_choice(&self) -> bool {
        matches!(self, Self::Anywhere)
    }

    /// The server to use, given the one that a link or the player has named.
    pub fn server(&self, named: Option<Address>) -> Option<Address> {
        match self {
            Self::Anywhere => named,
            #[cfg(any(test, target_arch = "wasm32"))]
            Self::Page { server, .. } => server.clone(),
        }
    }

    pub fn allows(&self, server: &Address) -> bool {
        self.server(Some(server.clone())).as_ref() == Some(server)
    }

    /// The page that links should lead to, if that is not the server's own.
    pub fn page(&self) -> Option<&Address> {
        match self {
            Self::Anywhere => None,
            #[cfg(any(test, target_arch = "wasm32"))]
            Self::Page { page, .. } => page.as_ref(),
        }
    }
}
