//! The data folder, and the files in it.

use std::env;
use std::fs::{self, DirBuilder, File, TryLockError};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use crate::server::StartError;

/// Several commits' worth. With less than this free, opening the file again is wasted work.
const ROOM_TO_WRITE: usize = 256 * 1024;

#[derive(Clone)]
pub struct Folder(PathBuf);

impl Folder {
    /// The default is beside the journal.
    pub fn chosen_or_default(chosen: Option<PathBuf>) -> Result<Self, StartError> {
        let default = || {
            // `dirs` reads this variable on Linux only.
            let chosen = env::var_os("XDG_DATA_HOME").map(PathBuf::from);
            let data = chosen.filter(|path| path.is_absolute()).or_else(dirs::data_dir)?;
            Some(data.join("tic-tac-toe").join("server"))
        };
        chosen.or_else(default).map(Self).ok_or(StartError::NoDataFolder)
    }

    pub fn path(&self) -> &Path {
        &self.0
    }

    pub fn rooms(&self) -> PathBuf {
        self.0.join("rooms.redb")
    }

    /// Where a new file is made, so that the rooms' file is never half made.
    pub(super) fn draft(&self) -> PathBuf {
        self.0.join("rooms.redb.new")
    }

    /// Makes the folder, and keeps other servers out until the result is dropped. redb's own lock
    /// is not enough, since the file is closed after a failure and replaced after damage.
    pub(super) fn lock(&self) -> Result<File, StartError> {
        let unusable = |error: io::Error| StartError::Data(self.0.clone(), error.to_string());
        let mut builder = DirBuilder::new();
        // Whoever can read a room's code can watch it.
        #[cfg(unix)]
        std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
        builder.recursive(true).create(&self.0).map_err(unusable)?;
        let file = self.create(&self.0.join("lock")).map_err(unusable)?;
        match file.try_lock() {
            Ok(()) => Ok(file),
            Err(TryLockError::WouldBlock) => Err(StartError::DataInUse(self.0.clone())),
            Err(TryLockError::Error(error)) if error.kind() == io::ErrorKind::Unsupported => {
                Ok(file)
            }
            Err(TryLockError::Error(error)) => Err(unusable(error)),
        }
    }

    pub(super) fn start_draft(&self) -> io::Result<()> {
        self.create(&self.draft())?.set_len(0)
    }

    /// The draft becomes the rooms' file. Returns the name under which the earlier one is kept.
    pub(super) fn finish_draft(&self) -> io::Result<Option<PathBuf>> {
        let mut kept = None;
        if self.rooms().try_exists()? {
            let mut names = (1..u32::MAX).map(|it| self.0.join(format!("rooms.redb.damaged-{it}")));
            let name = names.find(|it| !it.exists()).ok_or(io::ErrorKind::AlreadyExists)?;
            // A link leaves no moment at which the rooms have no file. Not every disk has links.
            fs::hard_link(self.rooms(), &name).or_else(|_| fs::rename(self.rooms(), &name))?;
            kept = Some(name);
        }
        fs::rename(self.draft(), self.rooms())?;
        #[cfg(unix)]
        File::open(&self.0)?.sync_all()?;
        Ok(kept)
    }

    /// Whether the disk takes a small file, which costs far less to find out than opening the rooms.
    pub(super) fn has_room_to_write(&self) -> bool {
        let path = self.0.join("trial");
        let written = self.create(&path).and_then(|mut file| {
            file.write_all(&vec![1; ROOM_TO_WRITE])?;
            file.sync_data()
        });
        let _ = fs::remove_file(path);
        written.is_ok()
    }

    /// The file goes to the folder's owner, so that the server can open what root has restored.
    fn create(&self, path: &Path) -> io::Result<File> {
        let mut options = File::options();
        #[cfg(unix)]
        std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
        match options.write(true).create_new(true).open(path) {
            Err(error) if error.kind() == io::ErrorKind::AlreadyExists => {
                File::options().write(true).open(path)
            }
            #[cfg(unix)]
            Ok(file) => {
                use std::os::unix::fs::{MetadataExt, fchown};

                let folder = fs::metadata(&self.0)?;
                if file.metadata()?.uid() != folder.uid() && folder.uid() != 0 {
                    // Only root may give a file away, and nobody else needs to.
                    let _ = fchown(&file, Some(folder.uid()), Some(folder.gid()));
                }
                Ok(file)
            }
            result => result,
        }
    }
}
