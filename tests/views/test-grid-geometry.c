#include "support/support.h"
#include "views/grid-geometry.h"

static TokeruGridGeometry fit(int columns, int rows)
{
    TokeruGridGeometry geometry = {{columns, rows}, .margin = 0.5, .width = 600, .height = 400};
    tokeru_grid_geometry_update(&geometry);
    return geometry;
}

static void assert_cell(TokeruGridCell cell, int column, int row)
{
    g_assert_cmpint(cell.column, ==, column);
    g_assert_cmpint(cell.row, ==, row);
}

static void test_board_is_centred_on_whole_pixels(void)
{
    TokeruGridGeometry geometry = fit(5, 5);
    g_assert_cmpfloat(geometry.cell_size, ==, 66);
    assert_cell(tokeru_grid_geometry_hit(&geometry, 135, 35), 0, 0);
    assert_cell(tokeru_grid_geometry_hit(&geometry, 464, 364), 4, 4);
    assert_cell(tokeru_grid_geometry_hit(&geometry, 134, 200), -1, -1);
}

static void test_zoom_keeps_the_cell_under_the_mouse(void)
{
    TokeruGridGeometry geometry = fit(999, 999);
    TokeruGridCell before = tokeru_grid_geometry_hit(&geometry, 350.1, 150.1), first, end;
    tokeru_grid_geometry_zoom(&geometry, 50, 350.1, 150.1);
    assert_cell(tokeru_grid_geometry_hit(&geometry, 350.1, 150.1), before.column, before.row);
    tokeru_grid_geometry_visible(&geometry, &first, &end);
    g_assert_cmpint(end.column - first.column, <=, 31);

    tokeru_grid_geometry_reveal(&geometry, (TokeruGridCell){998, 0});
    tokeru_grid_geometry_visible(&geometry, &first, &end);
    assert_cell((TokeruGridCell){end.column, first.row}, 999, 0);
}

static void test_each_cell_is_hit_where_it_is_drawn(void)
{
    static const TokeruGridLayout layouts[] = {
        {5, 4, TOKERU_GRID_HEXAGONS}, {3, 1, TOKERU_GRID_RING}, {20, 1, TOKERU_GRID_RING}};
    for (gsize i = 0; i < G_N_ELEMENTS(layouts); i++) {
        TokeruGridGeometry geometry = {layouts[i], .margin = 0.5, .width = 600, .height = 400};
        tokeru_grid_geometry_update(&geometry);
        for (int cell = 0; cell < layouts[i].columns * layouts[i].rows; cell++) {
            int column = cell % layouts[i].columns, row = cell / layouts[i].columns;
            TokeruGridPoint at =
                tokeru_grid_layout_locate(layouts[i], (TokeruGridCell){column, row});
            for (int corner = 0; corner < 4; corner++) {
                double x =
                    geometry.left + (at.x + (corner & 1 ? 0.33 : -0.33)) * geometry.cell_size;
                double y = geometry.top + (at.y + (corner & 2 ? 0.33 : -0.33)) * geometry.cell_size;
                g_assert_true(x > 0 && x < 600 && y > 0 && y < 400);
                assert_cell(tokeru_grid_geometry_hit(&geometry, x, y), column, row);
            }
        }
        assert_cell(tokeru_grid_geometry_hit(&geometry, 1, 1), -1, -1);
    }
}

int main(int argc, char **argv)
{
    support_init(&argc, &argv);
    g_test_add_func("/grid/fit", test_board_is_centred_on_whole_pixels);
    g_test_add_func("/grid/zoom", test_zoom_keeps_the_cell_under_the_mouse);
    g_test_add_func("/grid/tilings", test_each_cell_is_hit_where_it_is_drawn);
    return g_test_run();
}
