/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/panels/tactus-panels.h"

#include <glib/gi18n.h>

#include "ui/issues/tactus-issues-panel.h"
#include "ui/panels/tactus-bga-panel.h"
#include "ui/panels/tactus-dan-panel.h"
#include "ui/panels/tactus-header-panel.h"
#include "ui/panels/tactus-history-panel.h"
#include "ui/panels/tactus-keys-chart-panel.h"
#include "ui/panels/tactus-selection-panel.h"
#include "ui/panels/tactus-sounds-panel.h"
#include "ui/panels/tactus-statistics-panel.h"
#include "ui/panels/tactus-sync-panel.h"
#include "ui/source/tactus-source-panel.h"

const TactusTab tactus_sidebar_tabs[] = {
  { "song", N_ ("Song"), tactus_header_panel_get_type, TACTUS_COMMAND_BOTH },
  { "chart", N_ ("Chart"), tactus_chart_panel_get_type, TACTUS_COMMAND_TAIKO },
  { "chart", N_ ("Chart"), tactus_keys_chart_panel_get_type, TACTUS_COMMAND_KEYS },
  { "selection", N_ ("Selection"), tactus_selection_panel_get_type, TACTUS_COMMAND_BOTH },
  { "sounds", N_ ("Sounds"), tactus_sounds_panel_get_type, TACTUS_COMMAND_KEYS },
  { "sync", N_ ("Sync"), tactus_sync_panel_get_type, TACTUS_COMMAND_BOTH },
  { "dan", N_ ("Dan"), tactus_dan_panel_get_type, TACTUS_COMMAND_TAIKO, tactus_dan_panel_suits },
  { NULL },
};

const TactusTab tactus_drawer_tabs[] = {
  { "issues", N_ ("Issues"), tactus_issues_panel_get_type, TACTUS_COMMAND_BOTH },
  { "source", N_ ("Source"), tactus_source_panel_get_type, TACTUS_COMMAND_TAIKO },
  { "bga", N_ ("BGA"), tactus_bga_panel_get_type, TACTUS_COMMAND_KEYS },
  { "statistics", N_ ("Statistics"), tactus_statistics_panel_get_type, TACTUS_COMMAND_BOTH },
  { "history", N_ ("History"), tactus_history_panel_get_type, TACTUS_COMMAND_BOTH },
  { NULL },
};
