#include "views/grid-geometry.h"

#include <math.h>

#define LARGEST_CELL 120.0
/* From here up a cell is a whole number of pixels, so that its edges are sharp. */
#define SMALLEST_WHOLE_CELL 6.0

/* Of hexagons that are one cell wide. */
#define HEXAGON_HEIGHT 1.1547005383792515
#define HEXAGON_PITCH (0.75 * HEXAGON_HEIGHT)

/* From centre to centre. */
#define RING_SPACING 1.12

static double ring_radius(int cells)
{
    return RING_SPACING / 2 / sin(M_PI / cells);
}

TokeruGridPoint tokeru_grid_layout_measure(TokeruGridLayout layout)
{
    if (layout.tiling == TOKERU_GRID_HEXAGONS)
        return (TokeruGridPoint){layout.columns + (layout.rows > 1 ? 0.5 : 0),
                                 (layout.rows - 1) * HEXAGON_PITCH + HEXAGON_HEIGHT};
    if (layout.tiling == TOKERU_GRID_SQUARES)
        return (TokeruGridPoint){layout.columns, layout.rows};
    double across = 2 * ring_radius(layout.columns) + 1;
    return (TokeruGridPoint){across, across};
}

TokeruGridPoint tokeru_grid_layout_locate(TokeruGridLayout layout, TokeruGridCell cell)
{
    if (layout.tiling == TOKERU_GRID_HEXAGONS)
        return (TokeruGridPoint){cell.column + (cell.row % 2 ? 1 : 0.5),
                                 cell.row * HEXAGON_PITCH + HEXAGON_HEIGHT / 2};
    if (layout.tiling == TOKERU_GRID_SQUARES)
        return (TokeruGridPoint){cell.column + 0.5, cell.row + 0.5};
    double radius = ring_radius(layout.columns), angle = 2 * M_PI * cell.column / layout.columns;
    return (TokeruGridPoint){radius + 0.5 + radius * sin(angle),
                             radius + 0.5 - radius * cos(angle)};
}

static double pitch_of(TokeruGridLayout layout)
{
    return layout.tiling == TOKERU_GRID_HEXAGONS ? HEXAGON_PITCH : 1;
}

static double clamp(double value, double least, double most)
{
    return fmin(fmax(value, least), most);
}

static double clamp_center(const TokeruGridGeometry *geometry, double center, double cells,
                           double pixels)
{
    double reach = pixels / 2 / geometry->cell_size - geometry->margin;
    return 2 * reach >= cells ? cells / 2.0 : clamp(center, reach, cells - reach);
}

void tokeru_grid_geometry_update(TokeruGridGeometry *geometry)
{
    TokeruGridPoint extent = tokeru_grid_layout_measure(geometry->layout);
    double fit = fmin(fmax(geometry->width, 1) / (extent.x + 2 * geometry->margin),
                      fmax(geometry->height, 1) / (extent.y + 2 * geometry->margin));
    fit = fmin(fit, LARGEST_CELL);
    geometry->zoom = clamp(geometry->zoom, 1, LARGEST_CELL / fit);
    double size = fit * geometry->zoom;
    geometry->cell_size = size >= SMALLEST_WHOLE_CELL ? floor(size) : size;

    geometry->center_x = clamp_center(geometry, geometry->center_x, extent.x, geometry->width);
    geometry->center_y = clamp_center(geometry, geometry->center_y, extent.y, geometry->height);
    geometry->left = round(geometry->width / 2 - geometry->center_x * geometry->cell_size);
    geometry->top = round(geometry->height / 2 - geometry->center_y * geometry->cell_size);
}

void tokeru_grid_geometry_pan(TokeruGridGeometry *geometry, double dx, double dy)
{
    geometry->center_x += dx / geometry->cell_size;
    geometry->center_y += dy / geometry->cell_size;
    tokeru_grid_geometry_update(geometry);
}

void tokeru_grid_geometry_zoom(TokeruGridGeometry *geometry, double factor, double x, double y)
{
    double board_x = (x - geometry->left) / geometry->cell_size;
    double board_y = (y - geometry->top) / geometry->cell_size;
    geometry->zoom *= factor;
    tokeru_grid_geometry_update(geometry);
    geometry->center_x = board_x - (x - geometry->width / 2) / geometry->cell_size;
    geometry->center_y = board_y - (y - geometry->height / 2) / geometry->cell_size;
    tokeru_grid_geometry_update(geometry);
}

static double overhang(double start, double size, double room)
{
    return start < 0 ? start : fmax(start + size - room, 0);
}

void tokeru_grid_geometry_reveal(TokeruGridGeometry *geometry, TokeruGridCell cell)
{
    double size = geometry->cell_size;
    TokeruGridPoint center = tokeru_grid_layout_locate(geometry->layout, cell);
    tokeru_grid_geometry_pan(
        geometry, overhang(geometry->left + (center.x - 0.5) * size, size, geometry->width),
        overhang(geometry->top + (center.y - 0.5) * size, size, geometry->height));
}

/* The cell with the nearest centre, among those in the rows round `point`. */
static TokeruGridCell find_nearest(TokeruGridLayout layout, TokeruGridPoint point)
{
    TokeruGridCell nearest = TOKERU_NO_CELL;
    double least = HEXAGON_HEIGHT / 2;
    int middle = layout.tiling == TOKERU_GRID_RING ? 0 : (int)floor(point.y / HEXAGON_PITCH);
    for (int row = middle > 0 ? middle - 1 : 0; row <= middle && row < layout.rows; row++) {
        for (int column = 0; column < layout.columns; column++) {
            TokeruGridPoint center =
                tokeru_grid_layout_locate(layout, (TokeruGridCell){column, row});
            double distance = hypot(center.x - point.x, center.y - point.y);
            if (distance < least) {
                least = distance;
                nearest = (TokeruGridCell){column, row};
            }
        }
    }
    return nearest;
}

TokeruGridCell tokeru_grid_geometry_hit(const TokeruGridGeometry *geometry, double x, double y)
{
    TokeruGridLayout layout = geometry->layout;
    TokeruGridPoint point = {(x - geometry->left) / geometry->cell_size,
                             (y - geometry->top) / geometry->cell_size};
    if (layout.tiling != TOKERU_GRID_SQUARES)
        return find_nearest(layout, point);
    if (point.x < 0 || point.y < 0 || point.x >= layout.columns || point.y >= layout.rows)
        return TOKERU_NO_CELL;
    return (TokeruGridCell){(int)point.x, (int)point.y};
}

void tokeru_grid_geometry_visible(const TokeruGridGeometry *geometry, TokeruGridCell *first,
                                  TokeruGridCell *end)
{
    TokeruGridLayout layout = geometry->layout;
    double size = geometry->cell_size, pitch = size * pitch_of(layout);
    if (layout.tiling == TOKERU_GRID_RING) {
        *first = (TokeruGridCell){0, 0};
        *end = (TokeruGridCell){layout.columns, layout.rows};
        return;
    }
    /* A hexagon reaches into the next column and row. */
    int overlap = layout.tiling == TOKERU_GRID_HEXAGONS;
    first->column = (int)clamp(floor(-geometry->left / size) - overlap, 0, layout.columns);
    first->row = (int)clamp(floor(-geometry->top / pitch) - overlap, 0, layout.rows);
    end->column = (int)clamp(ceil((geometry->width - geometry->left) / size), 0, layout.columns);
    end->row = (int)clamp(ceil((geometry->height - geometry->top) / pitch), 0, layout.rows);
}
