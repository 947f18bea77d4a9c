view_sources = files(
  'answer-view.c',
  'chart.c',
  'compatibility.c',
  'drawing.c',
  'encoding-question.c',
  'exporter.c',
  'grid-geometry.c',
  'grid.c',
  'help.c',
  'job-bar.c',
  'menus.c',
  'opening.c',
  'option.c',
  'page-output.c',
  'page.c',
  'panel-set.c',
  'panel.c',
  'picture-output.c',
  'picture.c',
  'placement.c',
  'setting-rows.c',
  'shortcuts.c',
  'split.c',
  'table-columns.c',
  'table-editor.c',
  'table-place.c',
  'table-view.c',
  'tabs.c',
  'toasts.c',
  'view-bar.c',
  'widgets.c',
  'window.c',
  'wrap-box.c',
)
foreach puzzle : puzzles
  subdir(puzzle)
endforeach

view_libraries = [
  models,
  dependency('gtk4', version: '>= 4.8', include_type: 'system'),
  dependency('libadwaita-1', version: '>= 1.2', include_type: 'system'),
]
views = declare_dependency(
  # Whole, because nothing refers to the resources: they register themselves.
  link_whole: static_library('views', view_sources, resources, dependencies: view_libraries),
  dependencies: view_libraries,
)
window_program = executable('tokeru', 'main.c', dependencies: views, install: true)
