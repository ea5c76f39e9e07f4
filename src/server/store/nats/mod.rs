//! The shared store: a JetStream key-value bucket, which NATS replicates.

mod broadcast;
mod bucket;
mod connecting;
mod presence;
mod stream;
mod watching;

pub use bucket::Nats;
