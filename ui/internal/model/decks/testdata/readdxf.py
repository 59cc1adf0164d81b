"""Prints as JSON what ezdxf finds in a DXF file."""

import json
import sys

import ezdxf


def outline(polyline):
    xs = [point.x for point in polyline.points()]
    ys = [point.y for point in polyline.points()]
    return {"left": min(xs), "bottom": min(ys), "right": max(xs), "top": max(ys), "closed": polyline.is_closed}


def circle(entity):
    return {"x": entity.dxf.center.x, "y": entity.dxf.center.y, "radius": entity.dxf.radius}


document = ezdxf.readfile(sys.argv[1])
audit = document.audit()
space = document.modelspace()
layers = space.groupby(dxfattrib="layer")
report = {
    "units": document.header["$INSUNITS"],
    "problems": len(audit.errors) + len(audit.fixes),
    "colors": {layer.dxf.name: layer.color for layer in document.layers},
    "types": {name: sorted({entity.dxftype() for entity in entities}) for name, entities in layers.items()},
    "circles": [circle(entity) for entity in space.query("CIRCLE")],
    "outlines": [outline(entity) for entity in layers["outlines"]],
}
print(json.dumps(report))
