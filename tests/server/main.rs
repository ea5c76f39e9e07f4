//! The real server on loopback, used as clients use it. With `--features nats`, which needs
//! `nats-server` on the PATH, whatever involves a room runs on both stores. The tests
//! that need `nginx` and `openssl` run only with `--include-ignored`.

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
mod bots;
#[cfg(feature = "nats")]
mod cluster;
mod connections;
#[cfg(all(target_os = "linux", feature = "tls"))]
mod https;
mod keeping;
mod kills;
mod limits;
mod playing;
mod seats;
mod site;
mod starting;
mod support;
mod window;
