//! Groups of widgets that several `.ui` files have.

use super::binding::{AnyWidget, Button, Icon, Label, widgets};

widgets! {
    struct LabelButton(Button) {
        label: Label,
    }
}

widgets! {
    struct IconButton(Button) {
        picture: Icon,
    }
}

widgets! {
    struct AlertButton(Button) {
        /// Says that something waits behind the button.
        alert: AnyWidget,
    }
}

widgets! {
    struct AlertIconButton(Button) {
        picture: Icon,
        alert: AnyWidget,
    }
}
