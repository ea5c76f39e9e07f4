//! An `inventory` that collects nothing.
//!
//! Bevy lists the reflection code of all its types through that crate, even with
//! `reflect_auto_register` off, when nothing reads the list. The linker must then keep that code,
//! which is about a quarter of the web download.

#![no_std]

use core::marker::PhantomData;

/// Accepts only Bevy's list, so a dependency that needs the real crate fails to build.
#[macro_export]
macro_rules! collect {
    (AutomaticReflectRegistrations) => {};
}

#[macro_export]
macro_rules! submit {
    ($($entry:tt)*) => {};
}

/// An enum, because `iter::<T>` must be a value, as a variant can be and a constant cannot.
pub enum Nothing<T> {
    Iter,
    Unused(PhantomData<T>),
}

pub use Nothing::Iter as iter;

impl<T: 'static> IntoIterator for Nothing<T> {
    type Item = &'static T;
    type IntoIter = core::iter::Empty<&'static T>;

    fn into_iter(self) -> Self::IntoIter {
        core::iter::empty()
    }
}
