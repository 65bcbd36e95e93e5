<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/tactus/Tactus">
    <file>ui/menus.ui</file>
    <file alias="style.css">ui/style.css</file>
    <file alias="high-contrast.css">ui/high-contrast.css</file>
    <file>source/tactus-dark.xml</file>
    <file>source/tactus-light.xml</file>
    <file>source/tja.lang</file>
    <file>ui/tactus-branch-popover.ui</file>
    <file>ui/tactus-chart-grid.ui</file>
    <file>ui/tactus-chart-switcher.ui</file>
    <file>ui/tactus-stems-dialog.ui</file>
    <file>ui/tactus-exam-row.ui</file>
    <file>ui/tactus-export-dialog.ui</file>
    <file>ui/tactus-lane-map-editor.ui</file>
    <file>ui/tactus-loss-list.ui</file>
    <file>ui/tactus-simulator-dialog.ui</file>
    <file>ui/tactus-fix-dialog.ui</file>
    <file>ui/tactus-game-view.ui</file>
    <file>ui/tactus-results-card.ui</file>
    <file>ui/tactus-header-panel.ui</file>
    <file>ui/tactus-history-panel.ui</file>
    <file>ui/tactus-bga-panel.ui</file>
    <file>ui/tactus-keys-chart-panel.ui</file>
    <file>ui/tactus-command-palette.ui</file>
    <file>ui/tactus-dan-panel.ui</file>
    <file>ui/tactus-find-bar.ui</file>
    <file>ui/tactus-event-popover.ui</file>
    <file>ui/tactus-import-dialog.ui</file>
    <file>ui/tactus-preferences-window.ui</file>
    <file>ui/tactus-records-dialog.ui</file>
    <file>ui/tactus-recovery-dialog.ui</file>
    <file>ui/tactus-issue-row.ui</file>
    <file>ui/tactus-issues-panel.ui</file>
    <file>ui/tactus-listening-panel.ui</file>
    <file>ui/tactus-selection-panel.ui</file>
    <file>ui/tactus-statistics-panel.ui</file>
    <file>ui/tactus-shortcuts-window.ui</file>
    <file>ui/tactus-library-results.ui</file>
    <file>ui/tactus-library-window.ui</file>
    <file>ui/tactus-song-view.ui</file>
    <file>ui/tactus-sounds-panel.ui</file>
    <file>ui/tactus-source-panel.ui</file>
    <file>ui/tactus-sync-panel.ui</file>
    <file>ui/tactus-tabs.ui</file>
    <file>ui/tactus-take-bar.ui</file>
    <file>ui/tactus-toolbar.ui</file>
    <file>ui/tactus-welcome.ui</file>
    <file>ui/tactus-window.ui</file>
  </gresource>
  <gresource prefix="/org/tactus/Tactus/icons/scalable/apps">
    <file alias="org.tactus.Tactus.svg">icons/org.tactus.Tactus.svg</file>
  </gresource>
  <gresource prefix="/org/tactus/Tactus/icons/scalable/actions">
    <file alias="tactus-drawer-symbolic.svg">icons/tactus-drawer-symbolic.svg</file>
    <file alias="tactus-game-symbolic.svg">icons/tactus-game-symbolic.svg</file>
    <file alias="tactus-metronome-symbolic.svg">icons/tactus-metronome-symbolic.svg</file>
    <file alias="tactus-select-symbolic.svg">icons/tactus-select-symbolic.svg</file>
    <file alias="tactus-sidebar-symbolic.svg">icons/tactus-sidebar-symbolic.svg</file>
    <file alias="tactus-step-input-symbolic.svg">icons/tactus-step-input-symbolic.svg</file>
  </gresource>
</gresources>
