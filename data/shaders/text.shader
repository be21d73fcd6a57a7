// Letters of one colour. The engine's own shader works out a gradient for every pixel.
(
    name: "Text",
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
                    texCoord = vertexTexCoord;
                    color = vertexColor * fyrox_widgetData.solidColor;
                    color.a *= fyrox_widgetData.opacity;
                    vec3 position = fyrox_widgetData.worldMatrix * vec3(vertexPosition, 1.0);
                    gl_Position = fyrox_widgetData.projectionMatrix * vec4(position, 1.0);
                }
            "#,
            fragment_shader: r#"
                in vec2 texCoord;
                in vec4 color;
                out vec4 fragColor;

                void main() {
                    fragColor = vec4(color.rgb, color.a * texture(fyrox_widgetTexture, texCoord).r);
                }
            "#,
        ),
    ],
)
