//! The room on a disk.

use std::path::Path;

/// On the disk that holds `path`, if that can be told.
pub fn free_bytes(path: &Path) -> Option<u64> {
    let disk = fs4::statvfs(path).ok()?;
    // Some network file systems report no size at all.
    (disk.total_space() > 0).then(|| disk.available_space())
}
