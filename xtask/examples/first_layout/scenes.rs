use anyhow::Result;
use castle_game::{scripts::*, tooling::*};
use castle_rules::{Point, Vec2, Zone};
use fyrox::{
    core::{
        algebra::Vector3, color::Color, futures::executor::block_on, math::Rect, pool::Handle,
        visitor::Visitor,
    },
    graph::SceneGraph,
    material::MaterialResource,
    rand::{Rng, SeedableRng, rngs::StdRng},
    resource::{
        model::{Model, ModelResourceExtension},
        texture::Texture,
    },
    scene::{Scene, base::BaseBuilder, node::Node, pivot::PivotBuilder},
};

type P = (i16, i16);
const GATE: P = (500, 790);

struct Theme {
    id: &'static str,
    trail: (u32, u32),
    width: f32,
    radius: f32,
    weather: (u32, f32, f32),
    /// A zone's centre, then its waypoints before the gate.
    routes: Vec<Vec<P>>,
    mounts: [P; 2],
    order: [(usize, usize); 9],
}

fn mirror(route: &[P]) -> Vec<P> {
    route.iter().map(|&(x, y)| (1000 - x, y)).collect()
}

fn themes() -> Vec<Theme> {
    let rows = [(0, 0), (1, 0), (2, 0), (2, 1), (1, 1), (0, 1), (0, 2), (1, 2), (2, 2)];
    let columns = [(0, 0), (0, 1), (0, 2), (1, 2), (1, 1), (1, 0), (2, 0), (2, 1), (2, 2)];
    let coil = [(1, 1), (1, 2), (0, 2), (0, 1), (0, 0), (1, 0), (2, 0), (2, 1), (2, 2)];
    let hook = [(0, 2), (0, 1), (0, 0), (1, 0), (2, 0), (2, 1), (1, 1), (1, 2), (2, 2)];
    let flip = |order: [(usize, usize); 9]| order.map(|(x, y)| (2 - x, y));
    let with = |start: &[P], rest: &[P]| [start, rest].concat();

    let lane = [(150, 350), (110, 580), (330, 610), (490, 690)];
    let gorge = [(650, 520), (630, 680), (500, 710)];
    let (dune, ridge) =
        ([(95, 380), (110, 690), (400, 750)], [(350, 315), (190, 490), (450, 570), (440, 700)]);
    let tide = [(180, 345), (450, 440), (690, 600), (550, 720)];
    let (rim, crater) = (
        [(385, 320), (170, 390), (150, 640), (420, 740)],
        [(405, 510), (200, 470), (150, 640), (420, 740)],
    );
    let (stair, hall) = (
        [(105, 345), (105, 560), (290, 560), (290, 725), (500, 725)],
        [(310, 315), (310, 450), (500, 450), (500, 600)],
    );
    let (low, high) = (
        [(95, 680), (190, 490), (500, 500), (500, 650)],
        [(150, 330), (380, 370), (500, 500), (500, 650)],
    );
    let (sneak, cross) = (
        [(95, 740), (110, 480), (320, 540), (380, 730)],
        [(170, 330), (470, 420), (650, 600), (510, 720)],
    );
    vec![
        Theme {
            id: "meadow",
            trail: (0xE9D19A, 0xB99C62),
            width: 58.0,
            radius: 70.0,
            weather: (26, 45.0, 38.0),
            mounts: [(300, 480), (700, 700)],
            order: rows,
            routes: vec![
                lane.to_vec(),
                vec![(490, 320), (670, 410), (380, 510), (500, 630)],
                mirror(&lane),
            ],
        },
        Theme {
            id: "canyon",
            trail: (0xF5DFAE, 0xB9804A),
            width: 64.0,
            radius: 62.0,
            weather: (22, -60.0, 42.0),
            mounts: [(500, 600), (760, 610)],
            order: flip(rows),
            routes: vec![
                with(&[(250, 340), (400, 470)], &gorge),
                with(&[(590, 310), (410, 420)], &gorge),
                with(&[(880, 330), (850, 500)], &gorge),
            ],
        },
        Theme {
            id: "desert",
            trail: (0xDCAA72, 0xB9834F),
            width: 50.0,
            radius: 78.0,
            weather: (36, 190.0, 14.0),
            mounts: [(270, 630), (730, 630)],
            order: columns,
            routes: vec![dune.to_vec(), ridge.to_vec(), mirror(&ridge), mirror(&dune)],
        },
        Theme {
            id: "sea",
            trail: (0xFBF3D8, 0xB39A6C),
            width: 54.0,
            radius: 72.0,
            weather: (24, -50.0, -22.0),
            mounts: [(410, 610), (590, 610)],
            order: flip(columns),
            routes: vec![
                tide.to_vec(),
                vec![(500, 315), (610, 400), (400, 500), (510, 610)],
                mirror(&tide),
            ],
        },
        Theme {
            id: "volcano",
            trail: (0xE2CBA6, 0x8F7A70),
            width: 56.0,
            radius: 60.0,
            weather: (32, 20.0, -55.0),
            mounts: [(340, 610), (660, 610)],
            order: coil,
            routes: vec![rim.to_vec(), crater.to_vec(), mirror(&crater), mirror(&rim)],
        },
        Theme {
            id: "ice",
            trail: (0xA3C6E4, 0x7498C6),
            width: 52.0,
            radius: 62.0,
            weather: (48, -25.0, 70.0),
            mounts: [(395, 600), (605, 600)],
            order: flip(coil),
            routes: vec![stair.to_vec(), hall.to_vec(), mirror(&hall), mirror(&stair)],
        },
        Theme {
            id: "heaven",
            trail: (0xF8D98E, 0xD9A860),
            width: 60.0,
            radius: 66.0,
            weather: (18, 25.0, 24.0),
            mounts: [(380, 630), (620, 630)],
            order: hook,
            routes: vec![
                low.to_vec(),
                high.to_vec(),
                vec![(500, 300), (500, 500), (500, 650)],
                mirror(&high),
                mirror(&low),
            ],
        },
        Theme {
            id: "hell",
            trail: (0xD6C6D8, 0x7E6A9A),
            width: 44.0,
            radius: 64.0,
            weather: (36, -18.0, -30.0),
            mounts: [(220, 640), (780, 640)],
            order: flip(hook),
            routes: vec![
                sneak.to_vec(),
                cross.to_vec(),
                vec![(500, 305), (500, 520)],
                mirror(&cross),
                mirror(&sneak),
            ],
        },
    ]
}

fn v((x, y): P) -> Vec2 {
    Vec2::new(x.into(), y.into())
}

fn rgb(hex: u32) -> Color {
    Color::opaque((hex >> 16) as u8, (hex >> 8) as u8, hex as u8)
}

struct Builder<'a> {
    scene: Scene,
    loader: &'a Loader,
}

const ORIGIN: Vec2 = Vec2::new(500.0, 500.0);

impl<'a> Builder<'a> {
    fn new(project: &'a Project) -> Self {
        let mut scene = Scene::new();
        scene.set_skybox(None);
        Self { scene, loader: project.loader() }
    }

    fn material(&self, name: &str) -> Result<MaterialResource> {
        Ok(block_on(self.loader.resource(&format!("materials/{name}.material")))?)
    }

    fn put(&mut self, node: Node, parent: Handle<Node>) -> Handle<Node> {
        let handle = self.scene.graph.add_node(node);
        if parent.is_some() {
            self.scene.graph.link_nodes(handle, parent);
        }
        handle
    }

    fn pivot(&mut self, name: &str, at: Vec2, depth: f32, parent: Handle<Node>) -> Handle<Node> {
        let mut node = PivotBuilder::new(BaseBuilder::new().with_name(name)).build_node();
        node.local_transform_mut().set_position(to_scene(at, depth));
        self.put(node, parent)
    }

    fn group(&mut self, name: &str) -> Handle<Node> {
        self.pivot(name, ORIGIN, 0.0, Handle::NONE)
    }

    fn sprite(
        &mut self,
        name: &str,
        (atlas, sprite): (&str, &str),
        at: Vec2,
        depth: f32,
        parent: Handle<Node>,
    ) -> Result<Handle<Node>> {
        let sprite = block_on(Atlas::load(self.loader, atlas))?.sprite(sprite)?;
        Ok(self.put(scenery_node(name, &sprite, &self.material(atlas)?, at, depth), parent))
    }

    fn backdrop(&mut self, name: &str) -> Result<()> {
        let texture = block_on(self.loader.resource::<Texture>(&format!("pictures/{name}.jpg")))?;
        let sprite =
            Sprite { texture, uv: Rect::new(0.0, 0.0, 1.0, 1.0), size: Vec2::new(2600.0, 2000.0) };
        self.put(
            scenery_node("Backdrop", &sprite, &self.material(name)?, ORIGIN, 0.9),
            Handle::NONE,
        );
        Ok(())
    }

    fn prefab(
        &mut self,
        file: &str,
        name: &str,
        at: Vec2,
        parent: Handle<Node>,
    ) -> Result<Handle<Node>> {
        let model = block_on(self.loader.resource::<Model>(&format!("prefabs/{file}.rgs")))?;
        let root = model.instantiate(&mut self.scene);
        self.scene.graph[root].set_name(name);
        self.scene.graph[root].local_transform_mut().set_position(to_scene(at, 0.0));
        if parent.is_some() {
            self.scene.graph.link_nodes(root, parent);
        }
        Ok(root)
    }

    fn weather(&mut self, atlas: &str, (count, wind, fall): (u32, f32, f32)) -> Result<()> {
        let node = self.group("Weather");
        let particle = self.sprite("Particle", (atlas, "particle"), ORIGIN, 0.1, node)?;
        self.scene.graph[particle].set_visibility(false);
        self.scene.graph[node].add_script(Weather {
            particle: particle.into(),
            count: count.into(),
            wind: wind.into(),
            fall: fall.into(),
        });
        Ok(())
    }

    fn save(mut self, file: &str) -> Result<()> {
        let mut visitor = Visitor::new();
        self.scene.save("Scene", &mut visitor)?;
        Ok(visitor.save_ascii_to_file(format!("data/{file}.rgs"))?)
    }
}

pub fn prefabs(project: &Project) -> Result<()> {
    let mut b = Builder::new(project);
    let root = b.scene.graph.get_root();
    let at = |x: f32, y: f32| ORIGIN + Vec2::new(x, y) - v(GATE);
    let walls = b.group("Walls");
    for (side, sign) in [("Left", -1.0), ("Right", 1.0)] {
        for tile in 0..6 {
            let x = 500.0 + sign * (150.0 + 162.0 + 324.5 * tile as f32);
            b.sprite(
                &format!("{side} wall {}", tile + 1),
                ("castle", "wall"),
                at(x, 945.0),
                0.3,
                walls,
            )?;
        }
        b.sprite(
            &format!("{side} banner"),
            ("castle", "banner"),
            at(520.0 + sign * 385.0, 850.0),
            0.35,
            walls,
        )?;
    }
    let mut looks = Vec::new();
    for (name, from_hp) in
        [("whole", 10), ("cracked", 7), ("battered", 4), ("crumbling", 1), ("fallen", 0)]
    {
        let picture = b.sprite(
            &format!("Gate, {name}"),
            ("castle", &format!("gate-{name}")),
            at(500.0, 887.5),
            0.2,
            root,
        )?;
        b.scene.graph[picture].set_visibility(from_hp == 10);
        looks.push(CastleLook { from_hp, picture });
    }
    b.scene.graph[root].add_script(Castle { looks: looks.into(), ..Castle::default() });
    b.save("prefabs/castle")?;

    let mut b = Builder::new(project);
    let root = b.scene.graph.get_root();
    b.scene.graph[root].add_script(Combat::default());
    b.scene.graph[root].add_script(Battlefield::default());
    b.scene.graph[root].add_script(Hud::default());
    b.save("prefabs/battlefield")
}

pub fn all(project: &Project) -> Result<()> {
    for (theme, seed) in themes().iter().zip(1..) {
        stage(project, theme, seed)?;
        map(project, theme)?;
    }
    for (name, weather) in
        [("title", ("meadow", (22, 45.0, 38.0))), ("ending", ("meadow", (30, 25.0, 30.0)))]
    {
        let mut b = Builder::new(project);
        b.backdrop(name)?;
        b.weather(weather.0, weather.1)?;
        b.save(&format!("scenes/{name}"))?;
    }
    Ok(())
}

fn map(project: &Project, theme: &Theme) -> Result<()> {
    let mut b = Builder::new(project);
    b.backdrop(&format!("{}-map", theme.id))?;
    let plate = block_on(Atlas::load(b.loader, "map"))?.sprite("marker-open")?;
    let material = b.material("map")?;
    let grid =
        theme.order.map(|(x, y)| Vec2::new(230.0 + 270.0 * x as f32, 140.0 + 220.0 * y as f32));
    for (centre, round) in grid.into_iter().chain([Vec2::new(500.0, 830.0)]).zip(1..) {
        let mut node = marker_node(round, &plate, &material, centre);
        if round == 10 {
            node.local_transform_mut().set_scale(Vector3::new(1.9, 1.9, 1.0));
        }
        b.put(node, Handle::NONE);
    }
    b.weather(theme.id, (theme.weather.0 / 2, theme.weather.1, theme.weather.2))?;
    b.save(&format!("maps/{}", theme.id))
}

fn stage(project: &Project, theme: &Theme, seed: u64) -> Result<()> {
    let (mut b, id) = (Builder::new(project), theme.id);
    b.backdrop(&format!("{id}-stage"))?;
    b.prefab("battlefield", "Battlefield", ORIGIN, Handle::NONE)?;
    b.prefab("castle", "Castle", v(GATE), Handle::NONE)?;
    let (zones, routes) = (b.group("Drop zones"), b.group("Routes"));
    let mark = b.sprite("Trail mark", (id, "trail-mark"), ORIGIN, 0.75, routes)?;
    b.scene.graph[mark].set_visibility(false);

    // Circles that props keep out of.
    let mut taken: Vec<(Vec2, f32)> = Vec::new();
    print!("{id}:");
    for (points, number) in theme.routes.iter().zip(1..) {
        let corners: Vec<P> = points[1..].iter().copied().chain([GATE]).collect();
        let route = b.pivot(&format!("Route {number}"), ORIGIN, 0.0, routes);
        for &corner in &corners {
            b.pivot("Waypoint", v(corner), 0.0, route);
        }
        b.scene.graph[route].add_script(Route {
            width: theme.width.into(),
            color: rgb(theme.trail.0).into(),
            edge_color: rgb(theme.trail.1).into(),
            mark: mark.into(),
        });
        let zone = b.sprite(&format!("Zone {number}"), (id, "zone"), v(points[0]), 0.7, zones)?;
        let size = theme.radius / 78.0;
        b.scene.graph[zone].local_transform_mut().set_scale(Vector3::new(
            2.0 * size,
            1.1 * size,
            1.0,
        ));
        b.scene.graph[zone].add_script(Spawner {
            number: number.into(),
            radius: theme.radius.into(),
            route: route.into(),
            ..Spawner::default()
        });

        let shape = Zone::new(
            v(points[0]).rounded(),
            0,
            corners.iter().map(|&(x, y)| Point(x, y)).collect(),
        );
        print!(" {:.1}", shape.route_length() / 46.0);
        for ends in shape.curve().windows(2) {
            taken.extend(
                [0.0, 0.33, 0.66].map(|t| (ends[0].lerp(ends[1], t), theme.width / 2.0 + 6.0)),
            );
        }
        taken.extend([-40.0, 0.0, 40.0].map(|dx| (v(points[0]) + Vec2::new(dx, 0.0), 56.0)));
    }
    println!();

    let mounts = b.group("Mounts");
    let on_wall = [(230, 900), (770, 900), (50, 900), (950, 900)];
    for (at, number) in on_wall.into_iter().chain(theme.mounts).zip(1..) {
        let mount = b.pivot(&format!("Mount {number}"), v(at), 0.0, mounts);
        b.scene.graph[mount].add_script(Mount { number: number.into() });
        taken.push((v(at), 18.0));
    }
    taken.extend([340.0, 420.0, 500.0, 580.0, 660.0].map(|x| (Vec2::new(x, 850.0), 70.0)));
    taken.extend([135.0, 905.0].map(|x| (Vec2::new(x, 840.0), 40.0)));

    let atlas = block_on(Atlas::load(b.loader, id))?;
    let figures = ["prop-crane", "prop-hareubang", "prop-boat"];
    let mut kinds: Vec<_> = atlas
        .names()
        .filter(|n| n.starts_with("prop-") && !figures.contains(n))
        .map(|n| (n, atlas.sprite(n).unwrap().size))
        .collect();
    kinds.sort_by(|a, b| b.1.y.total_cmp(&a.1.y));
    let (mut random, mut placed) = (StdRng::seed_from_u64(seed), Vec::new());
    for pass in 0..3 {
        for &(name, size) in &kinds {
            let tall = size.y > 100.0;
            if tall && pass == 2 {
                continue;
            }
            let spot = (0..600)
                .map(|_| {
                    Vec2::new(random.gen_range(35.0f32..965.0), random.gen_range(275.0f32..872.0))
                        .rounded()
                })
                .map(Vec2::from)
                .find(|&foot| {
                    let body = [0.25, 0.5, 0.75].map(|up| foot - Vec2::new(0.0, size.y * up));
                    let at_edge = foot.x < 200.0 || foot.x > 800.0 || foot.y < 310.0;
                    (at_edge || !tall)
                        && body.iter().all(|&part| {
                            taken
                                .iter()
                                .all(|&(at, radius)| part.distance(at) > radius + size.x * 0.42)
                        })
                });
            if let Some(foot) = spot {
                taken.extend(
                    [0.25, 0.7].map(|up| (foot - Vec2::new(0.0, size.y * up), size.x * 0.5 + 22.0)),
                );
                placed.push((name.trim_start_matches("prop-"), foot));
            }
        }
    }
    placed.sort_by(|a, b| a.1.y.total_cmp(&b.1.y));
    let props = b.group("Props");
    for (name, foot) in placed {
        b.prefab(&format!("{id}/{name}"), name, foot, props)?;
    }
    b.weather(id, theme.weather)?;
    b.save(&format!("stages/{id}"))
}
