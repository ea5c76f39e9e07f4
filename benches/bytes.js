// Groups twiggy's JSON, on standard input, by the crate that each function belongs to.

import { json } from "node:stream/consumers";

const GROUPS = {
  "Bevy's ECS, app and assets": /^bevy_(ecs|app|asset|state|time|tasks|platform|utils)$/,
  "Reflection and serialisers": /^(bevy_reflect|erased_serde|serde\w*|ron|typeid)$/,
  "The shader compiler": /^(naga\w*|regex\w*|aho_corasick|pp_rs|codespan\w*)$/,
  Rendering:
    /^(wgpu\w*|glow|bevy_(render|core_pipeline|ui_render|camera|mesh|image|light|shader))$/,
  "Text and layout":
    /^(harfrust|skrifa|read_fonts|zeno|parley|swash|fontique|icu\w*|taffy|bevy_(text|ui))$/,
  "Input and the window": /^(winit|bevy_(input\w*|window|winit|picking))$/,
  "Rust's standard library": /^(core|alloc|std|hashbrown)$/,
  "The game": /^tic_tac_toe$/,
};

const sizes = {};
for (const { name, shallow_size: size } of await json(process.stdin)) {
  if (/names" subsection|custom section|__wbindgen_describe/.test(name)) continue;
  const crate = name.match(/(\w+)::/)?.[1] ?? "";
  const other = name.startsWith("data") ? "Data: tables, shaders, names, the typeface" : "Other";
  const group = Object.keys(GROUPS).find((group) => GROUPS[group].test(crate)) ?? other;
  sizes[group] = (sizes[group] ?? 0) + size;
}
const total = Object.values(sizes).reduce((sum, size) => sum + size);
for (const [group, size] of Object.entries(sizes).sort(([, a], [, b]) => b - a)) {
  console.log(`${((100 * size) / total).toFixed(0).padStart(3)}%  ${group}`);
}
