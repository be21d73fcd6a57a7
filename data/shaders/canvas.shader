// Texture times colour, and nothing else: without a GPU, each instruction per pixel is paid for.
(
    name: "Canvas",
    resources: [
        (name: "fyrox_widgetTexture", kind: Texture(kind: Sampler2D, fallback: White), binding: 0),
        (name: "fyrox_widgetData", kind: PropertyGroup([]), binding: 0),
    ],
    disabled_passes: ["GBuffer", "DirectionalShadow", "PointShadow", "SpotShadow"],
    passes: [
        (
            name: "Forward",
            vertex_shader: r#"
                layout(location = 0) in vec2 vertexPosition;
                layout(location = 1) in vec2 vertexTexCoord;
                layout(location = 2) in vec4 vertexColor;

                out vec2 texCoord;
                out vec4 color;

                void main() {
                    // The canvas adds 64 to u for a quad that flashes, and -64 for an opaque one.
                    float flash = step(32.0, vertexTexCoord.x);
                    float opaque = step(vertexTexCoord.x, -32.0);
                    texCoord = vec2(vertexTexCoord.x + 64.0 * (opaque - flash), vertexTexCoord.y);
                    color = vertexColor * fyrox_widgetData.solidColor;
                    color.rgb *= 1.0 + 1.1 * flash;
                    color.a *= fyrox_widgetData.opacity + 255.0 * opaque;
                    vec3 position = fyrox_widgetData.worldMatrix * vec3(vertexPosition, 1.0);
                    gl_Position = fyrox_widgetData.projectionMatrix * vec4(position, 1.0);
                }
            "#,
            fragment_shader: r#"
                in vec2 texCoord;
                in vec4 color;
                out vec4 fragColor;

                void main() {
                    fragColor = color * texture(fyrox_widgetTexture, texCoord);
                }
            "#,
        ),
    ],
)
