//! The save in the browser's `localStorage`.

use std::io::{self, ErrorKind};

use super::page;
use crate::save::Storage;

const KEY: &str = "tic-tac-toe/save.json";

pub struct LocalStorage;

fn read(key: &str) -> io::Result<Option<String>> {
    Ok(page::read_item(key).map_err(|_| ErrorKind::PermissionDenied)?)
}

/// Storage that could be read but not written is full.
fn write(key: &str, value: Option<&str>) -> io::Result<()> {
    Ok(page::write_item(key, value).map_err(|_| ErrorKind::StorageFull)?)
}

impl Storage for LocalStorage {
    fn read(&self) -> io::Result<Option<Vec<u8>>> {
        Ok(read(KEY)?.map(String::into_bytes))
    }

    fn write(&self, json: &str) -> io::Result<()> {
        write(KEY, Some(json))
    }

    fn has(&self, name: &str) -> bool {
        read(&format!("tic-tac-toe/{name}")).is_ok_and(|item| item.is_some())
    }

    fn rename(&self, name: &str) -> io::Result<()> {
        write(&format!("tic-tac-toe/{name}"), read(KEY)?.as_deref())?;
        write(KEY, None)
    }
}
