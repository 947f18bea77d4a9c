#include "views/grid-geometry.h"

#include <math.h>

#define LARGEST_CELL 120.0
/* From here up a cell is a whole number of pixels, so that its edges are sharp. */
#define SMALLEST_WHOLE_CELL 6.0

static double clamp(double value, double least, double most)
{
    return fmin(fmax(value, least), most);
}

static double clamp_center(const TokeruGridGeometry *geometry, double center, int cells,
                           double pixels)
{
    double reach = pixels / 2 / geometry->cell_size - geometry->margin;
    return 2 * reach >= cells ? cells / 2.0 : clamp(center, reach, cells - reach);
}

void tokeru_grid_geometry_update(TokeruGridGeometry *geometry)
{
    double fit = fmin(fmax(geometry->width, 1) / (geometry->columns + 2 * geometry->margin),
                      fmax(geometry->height, 1) / (geometry->rows + 2 * geometry->margin));
    fit = fmin(fit, LARGEST_CELL);
    geometry->zoom = clamp(geometry->zoom, 1, LARGEST_CELL / fit);
    double size = fit * geometry->zoom;
    geometry->cell_size = size >= SMALLEST_WHOLE_CELL ? floor(size) : size;

    geometry->center_x =
        clamp_center(geometry, geometry->center_x, geometry->columns, geometry->width);
    geometry->center_y =
        clamp_center(geometry, geometry->center_y, geometry->rows, geometry->height);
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
    tokeru_grid_geometry_pan(geometry,
                             overhang(geometry->left + cell.column * size, size, geometry->width),
                             overhang(geometry->top + cell.row * size, size, geometry->height));
}

TokeruGridCell tokeru_grid_geometry_hit(const TokeruGridGeometry *geometry, double x, double y)
{
    double column = floor((x - geometry->left) / geometry->cell_size);
    double row = floor((y - geometry->top) / geometry->cell_size);
    if (column < 0 || row < 0 || column >= geometry->columns || row >= geometry->rows)
        return TOKERU_NO_CELL;
    return (TokeruGridCell){(int)column, (int)row};
}

void tokeru_grid_geometry_visible(const TokeruGridGeometry *geometry, TokeruGridCell *first,
                                  TokeruGridCell *end)
{
    double size = geometry->cell_size;
    first->column = (int)clamp(floor(-geometry->left / size), 0, geometry->columns);
    first->row = (int)clamp(floor(-geometry->top / size), 0, geometry->rows);
    end->column = (int)clamp(ceil((geometry->width - geometry->left) / size), 0, geometry->columns);
    end->row = (int)clamp(ceil((geometry->height - geometry->top) / size), 0, geometry->rows);
}
