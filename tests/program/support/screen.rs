//! The real window, on a private X server whose pixels can be read at any moment.

use super::Sandbox;
use std::{
    fs::File,
    io::{BufRead, BufReader},
    ops::Range,
    os::unix::fs::FileExt,
    process::{Child, Command, Stdio},
    sync::{Mutex, MutexGuard},
    thread::sleep,
    time::{Duration, Instant},
};

const WIDTH: usize = 1280;

/// Columns and rows of the screen.
pub type Area = (Range<usize>, Range<usize>);
pub const VIEW: Area = (400..900, 60..500);
/// Where the program lists its controls.
const CONTROLS: &str = "../controls.json";

/// One entry of that list.
#[derive(serde::Deserialize)]
struct Control {
    role: String,
    name: Option<String>,
    /// Left, top, right and bottom.
    rect: [f64; 4],
}

impl Control {
    fn middle(&self) -> (i32, i32) {
        let [left, top, right, bottom] = self.rect;
        (left.midpoint(right) as i32, top.midpoint(bottom) as i32)
    }
}

pub struct Screen {
    pub sandbox: Sandbox,
    pub app: Child,
    /// From starting the program to seeing terrain.
    pub launch: Duration,
    server: Child,
    display: String,
    frame: File,
    first_pixel: u64,
    _alone: MutexGuard<'static, ()>,
}

impl Screen {
    /// Returns once the terrain has appeared and stands still.
    pub fn open(flags: &str) -> Self {
        // Software rendering takes every core, so windows take turns.
        static TURN: Mutex<()> = Mutex::new(());
        let alone = TURN.lock().unwrap_or_else(|poisoned| poisoned.into_inner());
        let sandbox = Sandbox::new();
        let mut xvfb = Command::new("Xvfb");
        xvfb.args(["-displayfd", "1", "-screen", "0", "1280x720x24", "-noreset", "-nocursor", "-fbdir"])
            .arg(sandbox.path(".."));
        let mut server = xvfb.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().expect("Xvfb is installed");
        let number = BufReader::new(server.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        let display = format!(":{number}");

        // An XWD file: a header that gives its own length, a colour table, and then the pixels.
        let frame = File::open(sandbox.path("../Xvfb_screen0")).unwrap();
        let mut header = [[0; 4]; 20];
        frame.read_exact_at(header.as_flattened_mut(), 0).unwrap();
        let first_pixel = u64::from(u32::from_be_bytes(header[0]) + 12 * u32::from_be_bytes(header[19]));

        let app = launch(&sandbox, &display, flags);
        let mut screen =
            Self { sandbox, app, launch: Duration::ZERO, server, display, frame, first_pixel, _alone: alone };
        screen.await_terrain();
        screen
    }

    pub fn kill_and_open(&mut self, flags: &str) {
        self.app.kill().unwrap();
        self.app.wait().unwrap();
        self.wait_for("an empty screen", || self.pixels(&VIEW).windows(2).all(|pair| pair[0] == pair[1]));
        self.app = launch(&self.sandbox, &self.display, flags);
        self.await_terrain();
    }

    fn await_terrain(&mut self) {
        let start = Instant::now();
        self.wait_for("terrain", || self.pixels(&VIEW).windows(2).filter(|pair| pair[0] != pair[1]).count() > 2000);
        self.launch = start.elapsed();
        self.act("search --onlyvisible --name Orogen windowfocus mousemove 700 400");
        self.settled();
    }

    pub fn xdotool(&self, words: &str) -> Command {
        let mut command = Command::new("xdotool");
        command.args(words.split_whitespace()).env("DISPLAY", &self.display).stdout(Stdio::null());
        command
    }

    pub fn act(&self, words: &str) {
        assert!(self.xdotool(words).status().expect("xdotool is installed").success(), "xdotool {words}");
    }

    /// Waits until `pick` finds something among the controls on screen.
    fn find<T>(&self, what: &str, pick: impl Fn(&[Control]) -> Option<T>) -> T {
        self.settled();
        let mut found = None;
        self.wait_for(what, || {
            let list = std::fs::read(self.sandbox.path(CONTROLS)).unwrap_or_default();
            found = pick(&serde_json::from_slice::<Vec<_>>(&list).unwrap_or_default());
            found.is_some()
        });
        found.unwrap()
    }

    /// The middle of the button, menu item or checkbox whose name starts with `name`.
    pub fn button(&self, name: &str) -> (i32, i32) {
        let is_wanted = |control: &&Control| {
            ["Button", "CheckBox"].contains(&control.role.as_str())
                && control.name.as_ref().is_some_and(|own| own.starts_with(name))
        };
        self.find(name, |controls| controls.iter().find(is_wanted).map(Control::middle))
    }

    /// The middle of the first control of a kind in the row that has `label`.
    pub fn control(&self, label: &str, role: &str) -> (i32, i32) {
        self.find(label, |controls| {
            let label =
                controls.iter().find(|control| control.role == "Label" && control.name.as_deref() == Some(label))?;
            let (x, y) = label.middle();
            let middles = controls.iter().filter(|control| control.role == role).map(Control::middle);
            middles.filter(|&(other_x, other_y)| other_x > x && (other_y - y).abs() < 8).min()
        })
    }

    #[allow(dead_code, reason = "only the benchmark asks")]
    pub fn has_label(&self, label: &str) -> bool {
        self.find(label, |controls| {
            (!controls.is_empty()).then(|| controls.iter().any(|control| control.name.as_deref() == Some(label)))
        })
    }

    /// Waits until some text on screen has `words` in it.
    pub fn says(&self, words: &str) {
        let has_words = |control: &Control| control.name.as_ref().is_some_and(|text| text.contains(words));
        self.find(words, |controls| controls.iter().any(has_words).then_some(()));
    }

    pub fn click(&self, (x, y): (i32, i32)) {
        self.act(&format!("mousemove {x} {y} sleep 0.15 click 1"));
        self.settled();
    }

    /// Opens a panel, and types a path in it.
    pub fn name_file(&self, shortcut: &str, path: &str) {
        for words in [format!("key {shortcut}"), "key ctrl+a".into(), format!("type --delay 2 {path}")] {
            self.act(&words);
            self.settled();
        }
    }

    pub fn pixels(&self, (columns, rows): &Area) -> Vec<[u8; 4]> {
        let mut pixels = vec![[0; 4]; columns.len() * rows.len()];
        for (row, y) in pixels.chunks_mut(columns.len()).zip(rows.clone()) {
            self.frame
                .read_exact_at(row.as_flattened_mut(), self.first_pixel + 4 * (y * WIDTH + columns.start) as u64)
                .unwrap();
        }
        pixels
    }

    pub fn wait_for(&self, what: &str, mut condition: impl FnMut() -> bool) {
        let start = Instant::now();
        while !condition() {
            assert!(start.elapsed().as_secs() < 90, "waited too long for {what}");
            sleep(Duration::from_millis(2));
        }
    }

    /// The processor time that the program has used, in hundredths of a second.
    pub fn ticks(&self) -> u64 {
        let status = std::fs::read_to_string(format!("/proc/{}/stat", self.app.id())).unwrap();
        status
            .rsplit(')')
            .next()
            .unwrap()
            .split_whitespace()
            .skip(11)
            .take(2)
            .map(|ticks| ticks.parse::<u64>().unwrap())
            .sum()
    }

    pub fn megabytes(&self) -> u64 {
        super::megabytes(&self.app)
    }

    /// Without the pages of the program and its libraries. The kernel may drop those, which would hide a leak.
    pub fn allocated_megabytes(&self) -> u64 {
        super::megabytes_in(&self.app, &["RssAnon:", "RssShmem:", "VmSwap:"])
    }

    /// The view, once the program has gone to sleep.
    pub fn settled(&self) -> Vec<[u8; 4]> {
        self.wait_for("the window to sleep", || {
            let before = self.ticks();
            sleep(Duration::from_millis(300));
            self.ticks() == before
        });
        self.pixels(&VIEW)
    }

    /// Sends input that must change the view, and returns the new view.
    pub fn changes(&self, words: &str) -> Vec<[u8; 4]> {
        let before = self.pixels(&VIEW);
        self.act(words);
        self.wait_for(words, || self.pixels(&VIEW) != before);
        self.settled()
    }
}

fn launch(sandbox: &Sandbox, display: &str, flags: &str) -> Child {
    sandbox.command(flags).env("DISPLAY", display).env("OROGEN_CONTROLS", sandbox.path(CONTROLS)).spawn().unwrap()
}

impl Drop for Screen {
    fn drop(&mut self) {
        self.app.kill().ok();
        self.app.wait().ok();
        // Asked politely, the server removes its socket.
        Command::new("kill").arg(self.server.id().to_string()).status().ok();
        self.server.wait().ok();
    }
}
