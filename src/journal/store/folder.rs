//! The pages as files in the platform's data folder.

use std::{
    env,
    fs::{self, File},
    io::{self, Read, Write},
    path::{Path, PathBuf},
    time::UNIX_EPOCH,
};

use atomic_write_file::AtomicWriteFile;

use super::{OldSave, Storage};
use crate::journal::{MAX_IMPORT, version_1};

/// `None` on a system that names no data folder.
pub struct Folder(Option<PathBuf>);

impl Folder {
    pub fn of_this_user() -> Self {
        // `dirs` reads this variable on Linux only.
        let chosen = env::var_os("XDG_DATA_HOME").map(PathBuf::from);
        let data = chosen.filter(|path| path.is_absolute()).or_else(dirs::data_dir);
        Self(data.map(|data| data.join("tic-tac-toe")))
    }

    #[cfg(test)]
    pub fn at(path: PathBuf) -> Self {
        Self(Some(path))
    }

    /// A file for [`Journal::import`](crate::journal::Journal::import), which is read only as
    /// far as it takes to see that it is too large.
    pub fn read_import(path: &Path) -> io::Result<Vec<u8>> {
        read_up_to(path, MAX_IMPORT)
    }

    fn path(&self, name: &str) -> io::Result<PathBuf> {
        Ok(self.0.as_ref().ok_or(io::ErrorKind::Unsupported)?.join(name))
    }

    fn page(&self, name: &str) -> io::Result<PathBuf> {
        Ok(self.path("journal")?.join(format!("{name}.jsonl")))
    }
}

impl Storage for Folder {
    fn list(&self) -> io::Result<Vec<String>> {
        let mut names = Vec::new();
        for file in if_there(fs::read_dir(self.path("journal")?))?.into_iter().flatten() {
            let name = file?.file_name();
            let name = name.to_str().and_then(|name| name.strip_suffix(".jsonl"));
            // macOS leaves files that start with a dot beside those on other systems' disks.
            names.extend(name.filter(|name| !name.starts_with('.')).map(String::from));
        }
        Ok(names)
    }

    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        if_there(fs::read(self.page(name)?))
    }

    fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        fs::create_dir_all(self.path("journal")?)?;
        let mut file = AtomicWriteFile::open(self.page(name)?)?;
        file.write_all(bytes)?;
        file.commit()
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        if_there(fs::remove_file(self.page(name)?)).map(drop)
    }

    fn read_old_save(&self) -> io::Result<Option<OldSave>> {
        let path = self.path("save.json")?;
        let written = fs::metadata(&path).and_then(|file| file.modified()).ok();
        let time = written.and_then(|it| it.duration_since(UNIX_EPOCH).ok());
        let time = time.map(|it| it.as_millis() as u64);
        Ok(if_there(read_up_to(&path, version_1::MAX_SIZE))?.map(|bytes| OldSave { bytes, time }))
    }
}

/// One byte more than `limit`, if the file has it.
fn read_up_to(path: &Path, limit: usize) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(limit as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

fn if_there<T>(result: io::Result<T>) -> io::Result<Option<T>> {
    match result {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
        result => result.map(Some),
    }
}
