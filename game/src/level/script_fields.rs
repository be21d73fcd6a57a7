//! A script's fields as JSON and back, by the reflection that the inspector uses too.

use crate::scripts::CastleLook;
use fyrox::{
    core::{color::Color, pool::Handle, reflect::Reflect},
    scene::node::Node,
};
use serde::Deserialize;
use serde_json::{Map, Value, json};
use std::any::Any;

/// A scene's nodes, in the order of its file. A field names one by its place.
pub type Nodes<'a> = &'a [Handle<Node>];

trait Field: Sized + 'static {
    fn to_json(&self, nodes: Nodes) -> Value;
    fn from_json(value: &Value, nodes: Nodes) -> Option<Self>;
}

macro_rules! plain_fields {
    ($($kind:ty),*) => {$(
        impl Field for $kind {
            fn to_json(&self, _: Nodes) -> Value {
                json!(self)
            }

            fn from_json(value: &Value, _: Nodes) -> Option<Self> {
                Self::deserialize(value).ok()
            }
        }
    )*};
}
plain_fields!(bool, u32, String);

impl Field for f32 {
    /// By its shortest text, or 0.1 would be written 0.10000000149.
    fn to_json(&self, _: Nodes) -> Value {
        self.to_string().parse().unwrap_or_default()
    }

    fn from_json(value: &Value, _: Nodes) -> Option<Self> {
        Self::deserialize(value).ok()
    }
}

impl Field for Color {
    fn to_json(&self, _: Nodes) -> Value {
        json!([self.r, self.g, self.b, self.a])
    }

    fn from_json(value: &Value, _: Nodes) -> Option<Self> {
        <[u8; 4]>::deserialize(value).ok().map(|[r, g, b, a]| Self::from_rgba(r, g, b, a))
    }
}

impl Field for Handle<Node> {
    fn to_json(&self, nodes: Nodes) -> Value {
        json!(nodes.iter().position(|it| it == self))
    }

    fn from_json(value: &Value, nodes: Nodes) -> Option<Self> {
        let place = Option::<usize>::deserialize(value).ok()?;
        place.map_or(Some(Self::NONE), |it| nodes.get(it).copied())
    }
}

impl Field for CastleLook {
    fn to_json(&self, nodes: Nodes) -> Value {
        json!({"from_hp": self.from_hp, "picture": self.picture.to_json(nodes)})
    }

    fn from_json(value: &Value, nodes: Nodes) -> Option<Self> {
        let picture = Field::from_json(value.get("picture")?, nodes)?;
        Some(Self { from_hp: Field::from_json(value.get("from_hp")?, nodes)?, picture })
    }
}

impl<T: Field> Field for Vec<T> {
    fn to_json(&self, nodes: Nodes) -> Value {
        self.iter().map(|it| it.to_json(nodes)).collect()
    }

    fn from_json(value: &Value, nodes: Nodes) -> Option<Self> {
        const LONGEST: usize = 64;
        let items = value.as_array().filter(|it| it.len() <= LONGEST)?;
        items.iter().map(|it| T::from_json(it, nodes)).collect()
    }
}

/// The first answer of a generic function, for each type that a stage's or a map's scripts have.
macro_rules! by_type {
    ($function:ident $arguments:tt) => {
        by_type!($function $arguments, f32, u32, bool, String, Color, Handle<Node>, Vec<Handle<Node>>, Vec<CastleLook>)
    };
    ($function:ident $arguments:tt, $($kind:ty),*) => {
        None$(.or_else(|| $function::<$kind>$arguments))*
    };
}

pub fn fields_of(script: &dyn Reflect, nodes: Nodes) -> Map<String, Value> {
    fn get<T: Field>(field: &dyn Any, nodes: Nodes) -> Option<Value> {
        Some(field.downcast_ref::<T>()?.to_json(nodes))
    }
    let mut json = Map::new();
    script.fields_ref(&mut |fields| {
        for field in fields {
            field.value.field_value_as_reflect().as_any(&mut |any| {
                json.extend(by_type!(get(any, nodes)).map(|value| (field.name.into(), value)));
            });
        }
    });
    json
}

/// Those that are not named keep their values.
pub fn set_fields(
    script: &mut dyn Reflect,
    json: &Map<String, Value>,
    nodes: Nodes,
) -> Result<(), String> {
    fn set<T: Field>(field: &mut dyn Any, value: &Value, nodes: Nodes) -> Option<()> {
        let field = field.downcast_mut::<T>()?;
        T::from_json(value, nodes).map(|new| *field = new)
    }
    for (name, value) in json {
        let mut outcome = Err(format!("it has no field `{name:.40}`"));
        script.field_mut(name, &mut |field| {
            let Some(field) = field else { return };
            field.as_any_mut(&mut |any| {
                let wrong = || format!("its `{name}` cannot be {:.40}", value.to_string());
                outcome = by_type!(set(any, value, nodes)).ok_or_else(wrong);
            });
        });
        outcome?;
    }
    Ok(())
}
