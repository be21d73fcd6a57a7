//! What can be done with a pack. Each step that takes time waits behind a dialog, and goes on from there.

use super::text;
use crate::{
    context::Context,
    dialogs::prompt::{ConfirmDialog, MessageDialog, Stakes, WaitDialog},
    level::check_pack,
    navigation::{Destination, ToMap, Transition, to_replay},
    services::{
        assets::{MessageKey, OpenPack, shared_text},
        saves::{ChosenFile, PackLabel, Shelf},
        task::Task,
    },
    ui::{first_causes, shortened},
};
use castle_rules::{
    PackId, Problem, Replay,
    pack::{Pack, Text},
    text_file::FileKind,
};
use std::sync::Arc;

/// The player's, and then the one that comes with the game, unless one of theirs has its id.
pub fn labels(ctx: &Context) -> Vec<PackLabel> {
    let shelf = ctx.player.saves.shelf();
    let shipped = ctx.assets.shipped_pack.iter().filter(|it| shelf.find(&it.file.id).is_none());
    shelf.packs.iter().cloned().chain(shipped.map(PackLabel::of)).collect()
}

pub fn is_installed(id: &PackId, ctx: &Context) -> bool {
    let is_shipped = ctx.assets.shipped_pack.as_ref().is_some_and(|it| it.file.id == *id);
    is_shipped || ctx.player.saves.shelf().find(id).is_some()
}

pub fn facts(label: &PackLabel, ctx: &Context) -> String {
    let author = ctx.assets.locale().words(&Text::from(label.author.as_str()));
    ctx.strings()
        .fill(text::PACK_FACTS, [shortened(author, 10.0).into(), label.rounds().count().into()])
}

fn with_name(key: MessageKey, label: &PackLabel, ctx: &Context) -> String {
    ctx.strings().fill(key, [ctx.assets.locale().words(&label.name).into()])
}

fn refuse(key: MessageKey, problems: &[Problem], ctx: &mut Context) -> Transition {
    MessageDialog::open(key, first_causes(problems, ctx.strings()), ctx)
}

/// Adds a pack, from its file or its code, or plays a replay. A bad one changes nothing.
pub fn open_file(ChosenFile { name, bytes }: ChosenFile, ctx: &mut Context) -> Transition {
    let bytes = match bytes {
        Ok(bytes) => bytes,
        Err(problem) => return refuse(text::PACK_REFUSED, &[problem], ctx),
    };
    match FileKind::of(&bytes) {
        None => {}
        Some(FileKind::Replay) => {
            return match Replay::parse(&name, &bytes) {
                Ok(replay) => watch(replay, ctx),
                Err(problem) => refuse(shared_text::CANNOT_OPEN, &[problem], ctx),
            };
        }
        Some(other) => {
            let problem = Problem::new(name, format!("it is {other}, not a level pack"));
            return refuse(text::PACK_REFUSED, &[problem], ctx);
        }
    }
    let (loader, game) = (ctx.assets.loader.clone(), ctx.assets.game_content.clone());
    let damaged = Problem::new(&name, "it is damaged");
    let check = async move {
        let open = check_pack(&loader, Pack::from_file(&name, &bytes)?, &game).await?;
        Ok::<_, Vec<Problem>>((PackLabel::of(&open.pack), open.pack.to_zip()?))
    };
    let task =
        Task::spawn_or(&ctx.assets.loader.resources().task_pool(), check, Err(damaged.into()));
    WaitDialog::open(task, ctx, |checked, ctx| match checked {
        Ok((label, zip)) => offer(label, zip, ctx),
        Err(problems) => refuse(text::PACK_REFUSED, &problems, ctx),
    })
}

fn offer(label: PackLabel, zip: Vec<u8>, ctx: &mut Context) -> Transition {
    let Some(old) = labels(ctx).into_iter().find(|it| it.id == label.id) else {
        return store(label, &zip, ctx);
    };
    // Stored again all the same, as a browser may have cleared the file and kept the list.
    if old.fingerprint == label.fingerprint {
        return store(label, &zip, ctx);
    }
    let describe =
        |it: &PackLabel| format!("{}\n{}", ctx.assets.locale().words(&it.name), facts(it, ctx));
    let question =
        ctx.strings().fill(text::ASK_UPDATE_PACK, [&old, &label].map(|it| describe(it).into()));
    ConfirmDialog::open(question, Stakes::Low, ctx, move |ctx| store(label, &zip, ctx))
}

fn store(label: PackLabel, zip: &[u8], ctx: &mut Context) -> Transition {
    let task = ctx.player.saves.write_pack(&label.id, Some(zip));
    WaitDialog::open(task, ctx, move |written, ctx| {
        if let Err(error) = written {
            return refuse(
                text::PACK_NOT_STORED,
                &[Problem::new(Shelf::file_of(&label.id), error)],
                ctx,
            );
        }
        let key =
            if labels(ctx).contains(&label) { text::PACK_ALREADY_THERE } else { text::PACK_ADDED };
        ctx.toasts.show_now(with_name(key, &label, ctx));
        ctx.player.recent.pack = Some(label.id.clone());
        ctx.player.saves.change_shelf(|shelf| shelf.put(label));
        Transition::Stay
    })
}

pub fn ask_to_remove(label: &PackLabel, ctx: &Context) -> Transition {
    let id = label.id.clone();
    ConfirmDialog::open(
        with_name(text::ASK_REMOVE_PACK, label, ctx),
        Stakes::Erasure,
        ctx,
        move |ctx| {
            ctx.player.saves.change_shelf(|shelf| shelf.remove(&id));
            // A file that stays behind only takes room.
            drop(ctx.player.saves.write_pack(&id, None));
            Transition::Stay
        },
    )
}

/// Reads one of the [`labels`].
fn with_pack(
    id: &PackId,
    ctx: &mut Context,
    then: impl FnOnce(Pack, &mut Context) -> Transition + 'static,
) -> Transition {
    let is_stored = ctx.player.saves.shelf().find(id).is_some();
    if let Some(shipped) =
        ctx.assets.shipped_pack.clone().filter(|it| it.file.id == *id && !is_stored)
    {
        return then(shipped, ctx);
    }
    let name = Shelf::file_of(id);
    WaitDialog::open(ctx.player.saves.read_pack(id), ctx, move |bytes, ctx| {
        let gone = || Problem::new(&name, "the file is gone; add the pack again");
        let bytes =
            bytes.map_err(|error| Problem::new(&name, error)).and_then(|it| it.ok_or_else(gone));
        match bytes.and_then(|bytes| Pack::from_file(&name, &bytes)) {
            Ok(pack) => then(pack, ctx),
            Err(problem) => refuse(shared_text::CANNOT_OPEN, &[problem], ctx),
        }
    })
}

pub fn enter(pack: Pack, to: Arc<dyn Destination>, ctx: &mut Context) -> Transition {
    let game = ctx.assets.game_content.clone();
    let damaged = Err(Problem::new(&pack.file.id, "it is damaged").into());
    let task = Task::spawn_or(
        &ctx.assets.loader.resources().task_pool(),
        async move { OpenPack::new(pack, &game) },
        damaged,
    );
    WaitDialog::open(task, ctx, |open, ctx| match open {
        Ok(open) => Transition::EnterPack(open, to),
        Err(problems) => refuse(shared_text::CANNOT_OPEN, &problems, ctx),
    })
}

/// At the first stage that has a round still to clear.
pub fn play(label: &PackLabel, ctx: &mut Context) -> Transition {
    let shelf = ctx.player.saves.shelf();
    let next = label.rounds().find(|&(stage, round)| shelf.best(&label.id, stage, round).is_none());
    let next = next.map(|(stage, _)| stage.clone());
    with_pack(&label.id, ctx, move |pack, ctx| {
        let place = pack.file.stages.iter().position(|it| Some(&it.id) == next.as_ref());
        enter(pack, Arc::new(ToMap(place.unwrap_or(0) as u32 + 1)), ctx)
    })
}

pub fn watch(replay: Replay, ctx: &mut Context) -> Transition {
    go_within(replay.setup().pack.clone(), to_replay(replay), ctx)
}

/// For a recorded battle: in its pack, if the player has that. Without it, the battle is the same but
/// looks otherwise.
pub fn go_within(pack: Option<PackId>, to: Arc<dyn Destination>, ctx: &mut Context) -> Transition {
    match pack.filter(|id| is_installed(id, ctx)) {
        Some(id) => with_pack(&id, ctx, |pack, ctx| enter(pack, to, ctx)),
        None => Transition::Go(to),
    }
}

pub fn save_file(label: &PackLabel, ctx: &mut Context) -> Transition {
    with_pack(&label.id, ctx, |pack, ctx| match pack.to_zip() {
        Ok(zip) => {
            ctx.export(&format!("{}.pack", pack.file.id), &zip);
            Transition::Stay
        }
        Err(problem) => refuse(shared_text::CANNOT_OPEN, &[problem], ctx),
    })
}

pub fn copy_code(label: &PackLabel, ctx: &mut Context) -> Transition {
    with_pack(&label.id, ctx, |pack, ctx| {
        let Ok(code) = pack.to_code() else {
            ctx.deny(ctx.strings().get(text::WHY_NO_CODE));
            return Transition::Stay;
        };
        WaitDialog::open(ctx.clipboard.copy(code), ctx, |is_copied, ctx| {
            let key = if is_copied { text::PACK_CODE_COPIED } else { text::PACK_NOT_COPIED };
            ctx.toasts.show_now(ctx.strings().get(key));
            Transition::Stay
        })
    })
}

pub fn paste_code(ctx: &mut Context) -> Transition {
    WaitDialog::open(ctx.clipboard.paste(), ctx, |code, ctx| {
        if code.trim().is_empty() {
            ctx.deny(ctx.strings().get(text::PACK_NOTHING_TO_PASTE));
            return Transition::Stay;
        }
        open_file(
            ChosenFile { name: ctx.strings().get(text::PACK_CLIPBOARD), bytes: Ok(code.into()) },
            ctx,
        )
    })
}
