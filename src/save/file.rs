//! The save as a file in the platform's data folder.

use std::{
    env,
    fs::{self, File},
    io::{self, Read, Write},
    path::PathBuf,
};

use atomic_write_file::AtomicWriteFile;

use super::{MAX_SIZE, Storage};

pub struct SaveFile(PathBuf);

impl SaveFile {
    pub fn in_data_folder() -> io::Result<Self> {
        // `dirs` reads this variable on Linux only.
        let chosen = env::var_os("XDG_DATA_HOME").map(PathBuf::from);
        let folder = chosen.filter(|path| path.is_absolute()).or_else(dirs::data_dir);
        Ok(Self::in_folder(folder.ok_or(io::ErrorKind::NotFound)?.join("tic-tac-toe")))
    }

    pub fn in_folder(folder: PathBuf) -> Self {
        Self(folder)
    }

    fn path(&self) -> PathBuf {
        self.0.join("save.json")
    }
}

impl Storage for SaveFile {
    fn read(&self) -> io::Result<Option<Vec<u8>>> {
        let file = match File::open(self.path()) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(None),
            opened => opened?,
        };
        let mut bytes = Vec::new();
        file.take(MAX_SIZE as u64 + 1).read_to_end(&mut bytes)?;
        Ok(Some(bytes))
    }

    fn write(&self, json: &str) -> io::Result<()> {
        fs::create_dir_all(&self.0)?;
        let mut file = AtomicWriteFile::open(self.path())?;
        writeln!(file, "{json}")?;
        file.commit()
    }

    fn has(&self, name: &str) -> bool {
        self.0.join(name).exists()
    }

    fn rename(&self, name: &str) -> io::Result<()> {
        fs::rename(self.path(), self.0.join(name))
    }
}
