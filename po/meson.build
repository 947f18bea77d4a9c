translations = i18n.gettext('tokeru', preset: 'glib')[0]
