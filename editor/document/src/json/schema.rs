//! How Tiled's XML and JSON correspond, for both directions of the translation.

use crate::Node;

const BOOLEANS: &[&str] = &[
    "bold",
    "dflip",
    "hflip",
    "infinite",
    "italic",
    "kerning",
    "locked",
    "preferuntransformed",
    "repeatx",
    "repeaty",
    "rotate",
    "strikeout",
    "underline",
    "vflip",
    "visible",
    "wrap",
];
const NUMBERS: &[&str] = &[
    "columns",
    "compressionlevel",
    "duration",
    "firstgid",
    "gid",
    "height",
    "hexsidelength",
    "id",
    "margin",
    "nextlayerid",
    "nextobjectid",
    "offsetx",
    "offsety",
    "opacity",
    "parallaxoriginx",
    "parallaxoriginy",
    "parallaxx",
    "parallaxy",
    "pixelsize",
    "probability",
    "rotation",
    "skewx",
    "skewy",
    "spacing",
    "tile",
    "tilecount",
    "tileheight",
    "tileid",
    "tilewidth",
    "width",
    "x",
    "y",
];

pub(super) fn is_boolean(attribute: &str) -> bool {
    BOOLEANS.contains(&attribute)
}

pub(crate) fn is_number(attribute: &str) -> bool {
    NUMBERS.contains(&attribute)
}

/// A JSON array of objects that XML writes as repeated elements.
pub(super) struct List {
    pub(super) parent: &'static str,
    pub(super) key: &'static str,
    /// The element around them, or "".
    pub(super) wrapper: &'static str,
    pub(super) item: &'static str,
}

pub(super) const LISTS: &[List] = &[
    List { parent: "map", key: "tilesets", wrapper: "", item: "tileset" },
    List { parent: "objectgroup", key: "objects", wrapper: "", item: "object" },
    List { parent: "tileset", key: "terrains", wrapper: "terraintypes", item: "terrain" },
    List { parent: "tileset", key: "tiles", wrapper: "", item: "tile" },
    List { parent: "tileset", key: "wangsets", wrapper: "wangsets", item: "wangset" },
    List { parent: "tile", key: "animation", wrapper: "animation", item: "frame" },
    List { parent: "wangset", key: "colors", wrapper: "", item: "wangcolor" },
    List { parent: "wangset", key: "cornercolors", wrapper: "", item: "wangcornercolor" },
    List { parent: "wangset", key: "edgecolors", wrapper: "", item: "wangedgecolor" },
    List { parent: "wangset", key: "wangtiles", wrapper: "", item: "wangtile" },
];

/// Parents and children where the child is a JSON object under its own tag.
pub(super) const SINGLES: &[(&str, &str)] = &[
    ("editorsettings", "chunksize"),
    ("editorsettings", "export"),
    ("map", "editorsettings"),
    ("object", "text"),
    ("template", "object"),
    ("template", "tileset"),
    ("tile", "objectgroup"),
    ("tileset", "editorsettings"),
    ("tileset", "grid"),
    ("tileset", "tileoffset"),
    ("tileset", "transformations"),
];

/// Empty elements that JSON writes as `true`.
pub(super) const MARKERS: &[&str] = &["capsule", "ellipse", "point"];
pub(super) const OUTLINES: &[&str] = &["polygon", "polyline"];
/// The attributes of an `image`, with the members of its parent that hold them.
pub(super) const IMAGE: [(&str, &str); 4] =
    [("source", "image"), ("trans", "transparentcolor"), ("width", "imagewidth"), ("height", "imageheight")];

/// What XML leaves out, but Tiled's JSON reader would take as zero or false.
pub(super) fn defaults(node: &Node) -> &'static [(&'static str, &'static str)] {
    match node.tag() {
        "object" if node.get("template").is_none() => {
            &[("name", ""), ("type", ""), ("width", "0"), ("height", "0"), ("rotation", "0"), ("visible", "1")]
        }
        "tileset" if node.get("source").is_none() => &[("margin", "0"), ("spacing", "0")],
        "objectgroup" => {
            &[("name", ""), ("opacity", "1"), ("visible", "1"), ("x", "0"), ("y", "0"), ("draworder", "topdown")]
        }
        "layer" | "imagelayer" | "group" => &[("name", ""), ("opacity", "1"), ("visible", "1"), ("x", "0"), ("y", "0")],
        _ => &[],
    }
}

/// Whether the translation to JSON keeps `child`.
pub(crate) fn has_place(parent: &Node, child: &Node) -> bool {
    let pair = (parent.tag(), child.tag());
    match pair {
        (_, "properties") | ("properties", "property") | ("property" | "item", "item") | ("layer", "data") => true,
        ("tileset" | "tile" | "imagelayer", "image") => true,
        ("map" | "group", _) if child.is_layer() => true,
        ("object", shape) if MARKERS.contains(&shape) || OUTLINES.contains(&shape) => true,
        _ => {
            let in_list = |list: &List| {
                [(list.parent, list.item), (list.parent, list.wrapper), (list.wrapper, list.item)].contains(&pair)
            };
            SINGLES.contains(&pair) || LISTS.iter().any(in_list)
        }
    }
}
