//! Why a move is good or bad, as types that a screen can word and draw.

mod boards;
mod comment;
mod hint;
mod lines;
mod mistake;
mod review;
mod sign;

pub use comment::Comment;
pub use hint::{Hint, Reason, Stake};
pub use mistake::{Better, Harm, Kind, Mistake};
pub use review::{Review, Reviewer};
pub use sign::Sign;
