//! The Castle Defense menu.

use crate::{
    document::Kind,
    request::{Errand, Request},
};
use fyrox::{
    core::{Uuid, pool::Handle},
    gui::{
        UserInterface,
        menu::{MenuItem, MenuItemMessage, MenuItemPlacement},
        message::UiMessage,
    },
};
use fyroxed_base::{
    Editor,
    menu::{create_menu_item, create_root_menu_item},
};

pub struct Menu {
    fixed: Vec<(Handle<MenuItem>, Request)>,
    submenus: [(Handle<MenuItem>, Kind); 3],
    stages: Vec<(Handle<MenuItem>, Request)>,
}

fn item(ui: &mut UserInterface, label: &str) -> Handle<MenuItem> {
    let item = create_menu_item(label, Uuid::new_v4(), Vec::new(), &mut ui.build_ctx());
    ui[item].set_name(format!("menu: {label}"));
    item
}

impl Menu {
    pub fn new(editor: &mut Editor) -> Self {
        let ui = editor.engine.user_interfaces.first_mut();
        let submenus =
            [("Open Map", Kind::Map), ("Open Stage", Kind::Stage), ("Open Ground", Kind::Ground)]
                .map(|(label, kind)| (item(ui, label), kind));
        let fixed = [
            ("New Pack...", Request::Ask(Errand::new_pack())),
            ("Open Pack...", Request::Ask(Errand::OpenPack)),
            ("Export Pack...", Request::Ask(Errand::ExportPack)),
            ("New Stage...", Request::AskForNewStage),
            ("Simulate", Request::Simulate),
            ("Check All Files", Request::CheckAll),
            ("Play", Request::Play(None)),
            ("Show Panel", Request::ShowPanel),
        ];
        let mut fixed = Vec::from(fixed.map(|(label, request)| (item(ui, label), request)));
        let items = submenus.iter().map(|entry| entry.0).chain(fixed.iter().map(|entry| entry.0));
        let root = create_root_menu_item(
            "Castle Defense",
            Uuid::new_v4(),
            items.collect(),
            &mut ui.build_ctx(),
        );

        // The menu bar takes no new items, so this one goes where its builder puts the others.
        *ui[root].placement = MenuItemPlacement::Bottom;
        let bar = ui[editor.menu.file_menu.menu].parent();
        ui.link_nodes(root, bar, false);

        // FyroxEd's own export empties its destination, so its item leads to this project's instead.
        let export = std::mem::take(&mut editor.menu.file_menu.export_project);
        ui[export].set_name("menu: Export Project...");
        fixed.push((export, Request::Ask(Errand::ExportProject { is_web: true })));
        Self { fixed, submenus, stages: Vec::new() }
    }

    pub fn list_scenes(&mut self, ui: &mut UserInterface, stages: &[String], grounds: &[String]) {
        self.stages.clear();
        for (submenu, kind) in self.submenus {
            let names = if kind == Kind::Ground { grounds } else { stages };
            let items: Vec<_> = names.iter().map(|name| item(ui, name)).collect();
            self.stages.extend(
                items.iter().zip(1..).map(|(&item, number)| (item, Request::Open(kind, number))),
            );
            ui.send(submenu, MenuItemMessage::Items(items));
        }
    }

    pub fn request(&self, message: &UiMessage) -> Option<Request> {
        let Some(MenuItemMessage::Click) = message.data() else { return None };
        let mut items = self.fixed.iter().chain(&self.stages);
        items.find(|(item, _)| message.destination() == *item).map(|(_, request)| request.clone())
    }
}
