format_sources += files(
  'diagram-line.c',
  'diagram.c',
  'file.c',
  'move-list.c',
  'notation.c',
  'proof.c',
  'protocol.c',
  'psq.c',
  'record.c',
  'sgf-writer.c',
  'sgf.c',
)
