//! Runs the program in a folder and a home of its own, with no display.

#[cfg(all(feature = "viewer", target_os = "linux"))]
pub mod screen;

use std::{
    fs,
    path::PathBuf,
    process::{Command, Output},
};
use tempfile::TempDir;

/// The memory that a running program holds.
#[cfg(all(feature = "viewer", target_os = "linux"))]
pub fn megabytes(program: &std::process::Child) -> u64 {
    megabytes_in(program, &["VmRSS:"])
}

/// Adds up fields of the program's status. One that has ended has none, and gives 0.
#[cfg(all(feature = "viewer", target_os = "linux"))]
fn megabytes_in(program: &std::process::Child, fields: &[&str]) -> u64 {
    let status = fs::read_to_string(format!("/proc/{}/status", program.id())).unwrap();
    let values = status.lines().filter_map(|line| fields.iter().find_map(|field| line.strip_prefix(field)));
    values.map(|value| value.trim_end_matches("kB").trim().parse::<u64>().unwrap()).sum::<u64>() * 1024 / 1_000_000
}

pub struct Sandbox {
    root: TempDir,
}

impl Sandbox {
    pub fn new() -> Self {
        let sandbox = Self { root: tempfile::tempdir().unwrap() };
        fs::create_dir(sandbox.path("")).unwrap();
        sandbox
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.root.path().join("mön terrain").join(name)
    }

    pub fn files(&self) -> Vec<String> {
        let mut names: Vec<_> = fs::read_dir(self.path(""))
            .unwrap()
            .map(|entry| entry.unwrap().file_name().into_string().unwrap())
            .collect();
        names.sort();
        names
    }

    /// `line` is split as a shell would split it.
    pub fn command(&self, line: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_orogen"));
        command
            .args(shlex::split(line).unwrap())
            .current_dir(self.path(""))
            .env_remove("DBUS_SESSION_BUS_ADDRESS")
            .env_remove("DISPLAY")
            .env_remove("WAYLAND_DISPLAY");
        for name in ["HOME", "XDG_RUNTIME_DIR", "XDG_DATA_HOME"] {
            command.env(name, self.root.path());
        }
        command
    }

    pub fn run(&self, line: &str) -> Output {
        self.command(line).output().unwrap()
    }

    /// Returns what it printed.
    pub fn succeeds(&self, line: &str) -> Vec<u8> {
        let output = self.run(line);
        assert!(output.status.success(), "{line}: {}", String::from_utf8_lossy(&output.stderr));
        output.stdout
    }

    pub fn refuses(&self, line: &str, status: i32, naming: &str) {
        let before = self.files();
        let output = self.run(line);
        let message = String::from_utf8_lossy(&output.stderr);
        assert_eq!(output.status.code(), Some(status), "{line}: {message}");
        assert!(message.contains(naming), "{line}: {message}");
        assert_eq!(self.files(), before, "{line} left files behind");
    }

    pub fn heights(&self, flags: &str) -> Vec<f32> {
        bytemuck::pod_collect_to_vec(&self.succeeds(&format!("export {flags} -o - --format r32")))
    }

    /// The numbers on each line of an OBJ file that starts with `kind`. Of a face, its vertices.
    pub fn obj_lines(&self, name: &str, kind: &str) -> Vec<Vec<f64>> {
        let text = fs::read_to_string(self.path(name)).unwrap();
        let lines = text.lines().filter_map(|line| line.strip_prefix(kind)?.strip_prefix(' '));
        lines
            .map(|line| line.split(' ').map(|word| word.split('/').next().unwrap().parse::<f64>().unwrap()).collect())
            .collect()
    }

    pub fn assert_obj_has(&self, name: &str, heights: &[f32], tolerance: f64) {
        let vertices = self.obj_lines(name, "v");
        assert_eq!(vertices.len(), heights.len());
        assert!(
            vertices.iter().zip(heights).all(|(vertex, &height)| (vertex[1] - f64::from(height)).abs() <= tolerance)
        );
    }
}
