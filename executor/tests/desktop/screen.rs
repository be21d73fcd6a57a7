//! A private X screen to click on and look at.

use std::{
    fs::File,
    io::{BufRead, BufReader},
    os::unix::fs::FileExt,
    process::{Child, Command, Stdio},
    time::{Duration, Instant},
};
use tempfile::TempDir;

pub type Pixel = (u32, u32);

/// Killed when dropped, so that a failed test leaves nothing running.
pub struct Running(pub Child);

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

pub struct Screen {
    pub display: String,
    _server: Running,
    folder: TempDir,
}

impl Screen {
    pub fn new(size: &str) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let mut server = Command::new("Xvfb")
            .args(["-displayfd", "1", "-noreset", "-screen", "0", &format!("{size}x24"), "-fbdir"])
            .arg(folder.path())
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .map(Running)
            .expect("Xvfb, which scripts/test installs");
        let number = BufReader::new(server.0.stdout.as_mut().unwrap()).lines().next();
        Self { display: format!(":{}", number.unwrap().unwrap()), _server: server, folder }
    }

    /// Long enough that the next press is not taken for part of the last.
    pub fn pause_hand(&self) {
        std::thread::sleep(Duration::from_millis(1200));
    }

    pub fn click(&self, (x, y): Pixel) {
        self.xdotool(&format!("mousemove {x} {y} click --delay 10 1"));
    }

    pub fn press(&self, key: &str) {
        self.xdotool(&format!("key --delay 100 {key}"));
    }

    /// There is no window manager to do it.
    pub fn focus_game(&self) {
        self.xdotool("search --name Castle.Defense windowfocus --sync");
    }

    /// From when the game's window is there, until the result is dropped.
    pub fn hammer(&self, key: &str) -> Running {
        let steps = "search --sync --onlyvisible --name Castle.Defense windowfocus --sync";
        wait_until("the window", || self.try_xdotool(steps).is_some());
        let mut xdotool = Command::new("xdotool");
        xdotool
            .env("DISPLAY", &self.display)
            .args(["key", "--delay", "30", "--repeat", "9999", key]);
        Running(xdotool.spawn().unwrap())
    }

    /// With a panel of this height docked along the top, and one along the bottom.
    pub fn start_docked_window_manager(&self, top: u32, bottom: u32) -> Running {
        let folder = self.folder.path().join(".config/openbox");
        let margins = format!("<margins><top>{top}</top><bottom>{bottom}</bottom></margins>");
        let file = format!(
            r#"<openbox_config xmlns="http://openbox.org/3.4/rc">{margins}</openbox_config>"#
        );
        std::fs::create_dir_all(&folder).unwrap();
        std::fs::write(folder.join("rc.xml"), file).unwrap();
        self.start_window_manager()
    }

    pub fn start_window_manager(&self) -> Running {
        let mut openbox = Command::new("openbox");
        openbox.env("DISPLAY", &self.display).env("HOME", self.folder.path()).stderr(Stdio::null());
        openbox.env_remove("XDG_CONFIG_HOME");
        let running = Running(openbox.spawn().expect("openbox, which scripts/test installs"));
        wait_until("the window manager", || self.try_xdotool("get_desktop").is_some());
        running
    }

    pub fn xdotool(&self, steps: &str) {
        assert!(self.try_xdotool(steps).is_some(), "xdotool {steps}");
    }

    /// What it prints, if it succeeds.
    pub fn try_xdotool(&self, steps: &str) -> Option<String> {
        let output =
            Command::new("xdotool").env("DISPLAY", &self.display).args(steps.split(' ')).output();
        let output = output.expect("xdotool, which scripts/test installs");
        output.status.success().then(|| String::from_utf8_lossy(&output.stdout).into())
    }

    /// Red, green and blue, from the XWD file that Xvfb draws into. A frame arrives there row by
    /// row, so one pixel says nothing about another: wait for each.
    pub fn color_at(&self, (x, y): Pixel) -> [u8; 3] {
        let file = File::open(self.folder.path().join("Xvfb_screen0")).unwrap();
        let read = |offset: u32| {
            let mut bytes = [0; 4];
            file.read_exact_at(&mut bytes, offset.into()).unwrap();
            bytes
        };
        let [header_size, line_size, colors] =
            [0, 12, 19].map(|field| u32::from_be_bytes(read(4 * field)));
        let [blue, green, red, _] = read(header_size + 12 * colors + y * line_size + 4 * x);
        [red, green, blue]
    }
}

/// The limit only guards against a hang.
#[track_caller]
pub fn wait_until(what: &str, mut is_done: impl FnMut() -> bool) {
    let start = Instant::now();
    while !is_done() {
        assert!(start.elapsed() < Duration::from_secs(90), "gave up waiting for {what}");
        std::thread::sleep(Duration::from_millis(30));
    }
}
