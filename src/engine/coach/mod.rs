//! Why a move is good or bad, as types that a screen can word and draw.

mod comment;
mod gain;
mod hint;
mod mistake;
mod reason;
mod review;
mod single_board;
mod ultimate;

pub use comment::Comment;
pub use gain::Gain;
pub use hint::Hint;
pub use mistake::{Better, Harm, Kind, Mistake};
pub use reason::{Reason, Sign, Stake};
pub use review::{MIN_COST, Review, Reviewer};
