//! How much memory and how many threads the system allows this process.

use sysinfo::{MemoryRefreshKind, ProcessRefreshKind, ProcessesToUpdate, System};

/// The address space that the allocator may reserve for each thread, before it holds anything.
const THREAD_BYTES: u64 = 128 << 20;

/// The bytes at which a computation is stopped, when so many or else the default are allowed. Memory
/// is looked at every few milliseconds, so that is a little short of the limit.
pub fn memory_limit(allowed: Option<u64>) -> usize {
    // `ulimit` also counts what is reserved and never touched, so only a third of it is held.
    let limit = allowed.unwrap_or_else(default_memory).min(ulimit() / 3);
    (limit - (limit / 8).min(256 << 20)).try_into().unwrap_or(usize::MAX)
}

/// The most threads that fit in another third of what `ulimit` allows.
pub fn max_threads() -> usize {
    (ulimit() / 3 / THREAD_BYTES).max(1).try_into().unwrap_or(usize::MAX)
}

/// Three quarters of the machine's memory, or of what this process's control groups allow.
fn default_memory() -> u64 {
    let Ok(mut system) = System::new() else { return u64::MAX };
    system.refresh_memory_specifics(MemoryRefreshKind::nothing().with_ram());
    match control_group_limit(&mut system).unwrap_or(system.total_memory()) {
        0 => u64::MAX,
        total => total / 4 * 3,
    }
}

fn control_group_limit(system: &mut System) -> Option<u64> {
    let pid = sysinfo::get_current_pid().ok()?;
    let nothing = ProcessRefreshKind::nothing().without_tasks();
    system.refresh_processes_specifics(ProcessesToUpdate::Some(&[pid]), false, nothing);
    let own = system.process(pid)?.cgroup_limits();
    // In some containers the process's own group is hidden, and is mounted as the root.
    Some(own.or_else(|| system.cgroup_limits())?.total_memory)
}

/// The lesser of `ulimit -v` and `ulimit -d`, in bytes.
#[cfg(unix)]
fn ulimit() -> u64 {
    let limit = |resource: rlimit::Resource| resource.get_soft().unwrap_or(u64::MAX);
    limit(rlimit::Resource::AS).min(limit(rlimit::Resource::DATA))
}

#[cfg(not(unix))]
fn ulimit() -> u64 {
    u64::MAX
}
