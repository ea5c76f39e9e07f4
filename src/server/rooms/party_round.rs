//! What a party needs of the room of one of its rounds.

use std::sync::Arc;

use super::{OpenRoom, Record, Rooms};
use crate::room::{Code, Command, Order, Refusal, Room};
use crate::rules::{Mark, PerMark, RoundEnd};
use crate::server::store::Fingerprint;

/// It keeps its room open, so the round ends on time even if neither player comes.
pub struct PartyRound(Arc<OpenRoom>);

impl PartyRound {
    pub async fn open(rooms: &Rooms, code: &Code) -> Result<Self, Refusal> {
        let room = rooms.find(code).await?;
        room.keep_time().await?;
        Ok(Self(room))
    }

    /// Stores the room, unless its code has one already.
    pub async fn create(
        rooms: &Rooms,
        code: &Code,
        room: Room,
        holders: PerMark<Fingerprint>,
    ) -> Result<(), Refusal> {
        let mut record = Record::new(room, holders.x);
        record.holders.o = Some(holders.o);
        rooms.store_if_absent(code, record).await
    }

    pub fn room(&self) -> Room {
        self.0.state().record.room.clone()
    }

    pub fn end(&self) -> Option<RoundEnd> {
        self.0.state().record.room.round().end()
    }

    pub fn is_gone(&self) -> bool {
        self.0.state().is_gone
    }

    /// Word of another server's last move may not have come yet.
    pub async fn reload(&self) -> Result<(), Refusal> {
        self.0.reload().await
    }

    /// Does nothing if the round has ended.
    pub async fn resign(&self, mark: Mark) -> Result<(), Refusal> {
        let resign = |record: &mut Record| {
            let order = Order { revision: record.room.revision(), command: Command::Resign };
            let _ = record.room.apply_at(mark, order, self.0.now());
            Ok(())
        };
        self.0.change(resign).await
    }

    pub async fn call_off(self) -> Result<(), Refusal> {
        let remove_clock = |record: &mut Record| {
            record.room.remove_clock();
            Ok(())
        };
        self.0.change(remove_clock).await
    }
}
