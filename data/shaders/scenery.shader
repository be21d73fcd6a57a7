// How scenery looks in the editor, whose viewport tone-maps everything. This undoes that in
// advance, so that the editor shows the game's colours. The game itself uses canvas.shader.
(
    name: "Scenery",
    resources: [
        (name: "diffuseTexture", kind: Texture(kind: Sampler2D, fallback: White), binding: 0),
        (name: "fyrox_instanceData", kind: PropertyGroup([]), binding: 0),
    ],
    disabled_passes: ["GBuffer", "DirectionalShadow", "PointShadow", "SpotShadow"],
    passes: [
        (
            name: "Forward",
            draw_parameters: DrawParameters(
                cull_face: None,
                color_write: ColorMask(red: true, green: true, blue: true, alpha: true),
                depth_write: false,
                stencil_test: None,
                depth_test: Some(LessOrEqual),
                blend: Some(BlendParameters(
                    func: BlendFunc(
                        sfactor: SrcAlpha,
                        dfactor: OneMinusSrcAlpha,
                        alpha_sfactor: One,
                        alpha_dfactor: OneMinusSrcAlpha,
                    ),
                    equation: BlendEquation(rgb: Add, alpha: Add),
                )),
                stencil_op: StencilOp(fail: Keep, zfail: Keep, zpass: Keep, write_mask: 0xFFFF_FFFF),
                scissor_box: None,
            ),
            vertex_shader: r#"
                layout(location = 0) in vec3 vertexPosition;
                layout(location = 1) in vec2 vertexTexCoord;
                layout(location = 2) in vec4 vertexColor;

                out vec2 texCoord;
                out vec4 color;

                void main() {
                    texCoord = vertexTexCoord;
                    color = vertexColor;
                    gl_Position = fyrox_instanceData.worldViewProjection * vec4(vertexPosition, 1.0);
                }
            "#,
            fragment_shader: r#"
                in vec2 texCoord;
                in vec4 color;
                out vec4 fragColor;

                // The editor's camera is set to this, which keeps bright colours below the bloom.
                const float EXPOSURE = 4.0;

                // Solves y = x (2.51 x + 0.03) / (x (2.43 x + 0.59) + 0.14), the engine's curve.
                float beforeToneMapping(float y) {
                    float a = 2.51 - 2.43 * y;
                    float b = 0.03 - 0.59 * y;
                    return (sqrt(b * b + 0.56 * a * y) - b) / (2.0 * a);
                }

                void main() {
                    vec4 wanted = S_SRGBToLinear(color * texture(diffuseTexture, texCoord));
                    float luminance = max(S_Luminance(wanted.rgb), 0.0001);
                    float gain = beforeToneMapping(min(luminance, 0.97)) / luminance;
                    fragColor = vec4(wanted.rgb * gain / EXPOSURE, wanted.a);
                }
            "#,
        ),
    ],
)
