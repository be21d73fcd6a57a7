//! Export, import and reset.

use super::text;
use crate::{
    context::Context,
    dialogs::{
        packs,
        prompt::{ConfirmDialog, MessageDialog, Stakes},
    },
    navigation::Transition,
    services::{
        assets::{MessageKey, shared_text},
        saves::ChosenFile,
    },
    ui::clock_text,
};
use castle_rules::{
    Difficulty, Level, Profile, Replay, Save, Settlement, SuspendedHunt, TICKS_PER_SECOND,
    text_file::FileKind,
};
use strum::IntoEnumIterator;

/// What the settings must know of a battle that is paused under them.
#[derive(Clone)]
pub struct PausedBattle {
    /// What leaving it would pay.
    pub unpaid: Option<Settlement>,
}

#[derive(Clone)]
pub struct SaveFiles {
    pub battle: Option<PausedBattle>,
}

impl SaveFiles {
    /// With what a round that is under way has earned.
    fn save_as_it_stands(&self, ctx: &Context) -> Save {
        let mut save = ctx.player.saves.whole_save();
        if let Some(earned) = self.battle.as_ref().and_then(|it| it.unpaid.as_ref()) {
            save.profile.claim(&ctx.assets.content, earned);
            save.round = None;
        }
        save
    }

    pub fn export(&self, ctx: &mut Context) {
        let json = self.save_as_it_stands(ctx).to_json();
        ctx.export("castle-defense-save.json", json.as_bytes());
    }

    /// Opens a save or a replay. A save replaces nothing until the player agrees.
    pub fn open(&self, wanted: FileKind, file: ChosenFile, ctx: &mut Context) -> Transition {
        self.try_to_open(wanted, file, ctx).unwrap_or_else(|cause| {
            let key = if wanted == FileKind::Save {
                text::FILE_REFUSED
            } else {
                shared_text::CANNOT_OPEN
            };
            MessageDialog::open(key, cause, ctx)
        })
    }

    fn try_to_open(
        &self,
        wanted: FileKind,
        ChosenFile { name, bytes }: ChosenFile,
        ctx: &mut Context,
    ) -> Result<Transition, String> {
        let bytes = bytes.map_err(|problem| problem.to_string())?;
        if let Some(other) = FileKind::of(&bytes).filter(|&kind| kind != wanted) {
            let key = match other {
                FileKind::Save => text::FILE_IS_SAVE,
                FileKind::Replay => text::FILE_IS_REPLAY,
                FileKind::Hunt => text::FILE_IS_HUNT,
                FileKind::Settings => text::FILE_IS_SETTINGS,
                FileKind::Pack | FileKind::Shelf => text::FILE_IS_PACK,
            };
            return Err(ctx.strings().fill(key, [name.into()]));
        }
        if wanted == FileKind::Replay {
            let replay = Replay::parse(&name, &bytes).map_err(|error| error.to_string())?;
            return Ok(Transition::Close.then(packs::watch(replay, ctx)));
        }
        let save = Save::parse(&name, &bytes).map_err(|error| error.to_string())?;
        let question = comparison(text::ASK_IMPORT, &save, ctx);
        Ok(self.ask_to_replace(
            question,
            Stakes::Low,
            (save, text::IMPORTED, Transition::Stay),
            ctx,
        ))
    }

    pub fn ask_to_reset(&self, ctx: &Context) -> Transition {
        let question = ctx.strings().get(text::ASK_RESET);
        self.ask_to_replace(
            question,
            Stakes::Erasure,
            (Save::default(), text::RESET_DONE, Transition::Stay),
            ctx,
        )
    }

    /// From the list of copies, which closes once it is done.
    pub fn ask_to_restore(&self, save: Save, ctx: &Context) -> Transition {
        let question = comparison(text::ASK_RESTORE, &save, ctx);
        self.ask_to_replace(question, Stakes::Low, (save, text::RESTORED, Transition::Close), ctx)
    }

    /// The new save comes with what to say and to do once it is in place.
    fn ask_to_replace(
        &self,
        question: String,
        stakes: Stakes,
        (save, done, next): (Save, MessageKey, Transition),
        ctx: &Context,
    ) -> Transition {
        let files = self.clone();
        ConfirmDialog::open(question, stakes, ctx, move |ctx| {
            let old = files.save_as_it_stands(ctx);
            if let Err(problem) = ctx.player.replace_save(&old, save) {
                return MessageDialog::open(text::NOT_CHANGED, problem, ctx);
            }
            ctx.toasts.show_now(ctx.strings().get(done));
            // A battle begun with the old profile must not pay into the new one.
            if files.battle.is_some() { next.then(Transition::Abandon) } else { next }
        })
    }
}

fn comparison(question: MessageKey, new: &Save, ctx: &Context) -> String {
    let old = save_summary(ctx.player.profile(), ctx.player.saves.hunt(), ctx);
    ctx.strings().fill(question, [old.into(), save_summary(&new.profile, new.hunt(), ctx).into()])
}

pub fn save_summary(profile: &Profile, hunt: Option<&SuspendedHunt>, ctx: &Context) -> String {
    let campaign = ctx.assets.game_content.campaign();
    let stars = Difficulty::iter().map(|it| profile.total_stars(campaign, it));
    let facts = [
        profile.frontier(campaign).to_string().into(),
        stars.sum::<u32>().into(),
        Level::of(profile.xp(), &ctx.assets.content).number.into(),
        profile.gold().into(),
    ];
    let summary = ctx.strings().fill(text::PROFILE_SUMMARY, facts);
    let Some(hunt) = hunt else { return summary };
    let time = clock_text(hunt.replay.ticks() / TICKS_PER_SECOND);
    ctx.strings().fill(text::PROFILE_WITH_HUNT, [summary.into(), time.into()])
}
