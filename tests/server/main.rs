//! The real server on loopback, used as clients use it. With `--features nats`, which needs
//! `nats-server` 2.10 on the PATH, whatever involves a room runs on both stores. The tests
//! that need `nginx`, `openssl`, `faketime` or `systemd-analyze` run only with `--include-ignored`.

/// Makes tests of functions that take a store.
macro_rules! on_both_stores {
    ($($test:ident),+ $(,)?) => {
        mod embedded {
            $(#[test] fn $test() { super::$test(&crate::support::Store::embedded()) })+
        }
        #[cfg(feature = "nats")]
        mod nats {
            $(#[test] fn $test() { super::$test(&crate::support::Store::nats(1)) })+
        }
    };
}

#[cfg(unix)]
mod backups;
#[cfg(unix)]
mod bots;
#[cfg(feature = "nats")]
mod cluster;
mod connections;
#[cfg(unix)]
mod damage;
mod expiry;
#[cfg(target_os = "linux")]
mod health;
#[cfg(all(target_os = "linux", feature = "tls"))]
mod https;
mod keeping;
mod kills;
mod limits;
mod metrics;
mod parties;
mod playing;
#[cfg(all(unix, feature = "nats"))]
mod recovery;
#[cfg(target_os = "linux")]
mod school;
mod seats;
#[cfg(target_os = "linux")]
mod service;
mod site;
mod starting;
mod support;
mod window;
