use super::prelude::*;

/// A way to the gate. Its children, in order, are the waypoints that it bends round; the last one
/// stands at the gate. The game draws the trail along it.
#[derive(Visit, Reflect, Debug, Clone, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "5a2c41e9-b8f7-4039-9e5d-c60b3f7a1806")]
pub struct Route {
    /// The trail's width in field units (100 to a scene unit). At 0 no trail is drawn.
    #[reflect(min_value = 0.0, max_value = 300.0)]
    pub width: InheritableVariable<f32>,
    /// The trail's colour.
    pub color: InheritableVariable<Color>,
    /// The colour of its outline.
    pub edge_color: InheritableVariable<Color>,
    /// A hidden Rectangle whose picture is strewn along the trail. May be left empty.
    pub mark: InheritableVariable<Handle<Node>>,
}

impl Default for Route {
    fn default() -> Self {
        Self {
            width: 60.0.into(),
            color: Color::opaque(0xE3, 0xC9, 0x92).into(),
            edge_color: Color::opaque(0xB8, 0x96, 0x5C).into(),
            mark: Handle::NONE.into(),
        }
    }
}

impl ScriptTrait for Route {}
