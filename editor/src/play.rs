//! Play starts the game with `--override-scene`, which puts it in a sandbox. This adds the round,
//! and the pack.

use castle_rules::RoundId;
use fyroxed_base::Editor;

/// FyroxEd passes on no flags of a plugin's, so they go into the build profiles' run commands.
pub fn set_flags(editor: &mut Editor, round: Option<RoundId>, pack: Option<&std::path::Path>) {
    let flags = [
        ("--round", round.map(|it| it.to_string())),
        ("--pack", pack.map(|it| it.display().to_string())),
    ];
    for profile in &mut editor.settings.build.profiles {
        let command = &mut profile.run_command;
        if !std::mem::replace(&mut command.skip_passthrough_marker, true) {
            command.args.push("--".into());
        }
        for (flag, value) in flags.clone() {
            if let Some(old) = command.args.iter().position(|arg| arg == flag) {
                command.args.drain(old..command.args.len().min(old + 2));
            }
            command.args.extend(value.into_iter().flat_map(|value| [flag.into(), value]));
        }
    }
}
