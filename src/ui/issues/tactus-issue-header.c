/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/issues/tactus-issue-header.h"

#include <glib/gi18n.h>

#include "edit/tactus-header-table.h"
#include "ui/panels/tactus-header-row.h"
#include "ui/source/tactus-source-panel.h"

#define HIGHLIGHT "pointed-at"
#define POINTING_MS 2500
#define SCROLLING_MS 400

typedef const char *(*NameFunc) (GtkWidget *widget);

static const TactusHeaderGroup *
find_group (TactusFamily family, const char *name)
{
  for (const TactusHeaderGroup *group = tactus_header_groups;
       group < tactus_header_groups + tactus_n_header_groups; group++)
    for (const TactusHeader *header = group->headers;
         group->family == family && header != NULL && header->name != NULL; header++)
      if (g_str_equal (header->name, name))
        return group;

  return NULL;
}

static const char *
get_expander_title (GtkWidget *widget)
{
  return ADW_IS_EXPANDER_ROW (widget) ? adw_preferences_row_get_title (ADW_PREFERENCES_ROW (widget))
                                      : NULL;
}

static const char *
get_highlight (GtkWidget *widget)
{
  return gtk_widget_has_css_class (widget, HIGHLIGHT) ? HIGHLIGHT : NULL;
}

static GtkWidget *
find_widget (GtkWidget *widget, NameFunc get_name, const char *name)
{
  GtkWidget *found = g_strcmp0 (get_name (widget), name) == 0 ? widget : NULL;

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL && found == NULL;
       child = gtk_widget_get_next_sibling (child))
    found = find_widget (child, get_name, name);

  return found;
}

static void
scroll_to (GtkWidget *row)
{
  GtkWidget *scroller = gtk_widget_get_ancestor (row, GTK_TYPE_SCROLLED_WINDOW);
  GtkAdjustment *adjustment;
  graphene_rect_t bounds;
  double top;

  if (scroller == NULL || gtk_widget_get_height (row) == 0
      || !gtk_widget_compute_bounds (row, scroller, &bounds))
    return;

  adjustment = gtk_scrolled_window_get_vadjustment (GTK_SCROLLED_WINDOW (scroller));
  top = gtk_adjustment_get_value (adjustment) + bounds.origin.y;
  gtk_adjustment_clamp_page (adjustment, top - 12, top + bounds.size.height + 12);
}

/* The row's place is not known until its section has slid open. */
static gboolean
point_cb (GtkWidget *row, GdkFrameClock *clock, gpointer timer)
{
  double ms = g_timer_elapsed (timer, NULL) * 1000;

  if (get_highlight (row) == NULL)
    return G_SOURCE_REMOVE;
  if (ms < SCROLLING_MS)
    scroll_to (row);
  if (ms < POINTING_MS)
    return G_SOURCE_CONTINUE;

  gtk_widget_remove_css_class (row, HIGHLIGHT);

  return G_SOURCE_REMOVE;
}

static gboolean
show_row (TactusTabs *sidebar, TactusFamily family, const char *name)
{
  const TactusHeaderGroup *group = find_group (family, name);
  const char *tab = group != NULL && group->page == TACTUS_PAGE_SONG ? "song" : "chart";
  GtkWidget *panel =
      group != NULL || family == TACTUS_FAMILY_KEYS ? tactus_tabs_show (sidebar, tab) : NULL;
  GtkWidget *expander, *row;

  if (panel == NULL)
    return FALSE;

  expander = group != NULL && group->title != NULL
                 ? find_widget (panel, get_expander_title, _ (group->title))
                 : NULL;
  if (expander != NULL)
    adw_expander_row_set_expanded (ADW_EXPANDER_ROW (expander), TRUE);
  if ((row = find_widget (panel, tactus_header_row_get_name, name)) == NULL)
    return FALSE;

  gtk_widget_add_css_class (row, HIGHLIGHT);
  gtk_widget_add_tick_callback (row, point_cb, g_timer_new (), (GDestroyNotify) g_timer_destroy);

  return TRUE;
}

void
tactus_issue_show_header (const TactusFinding *finding, TactusTabs *sidebar, TactusTabs *drawer)
{
  const GPtrArray *fields = tactus_song_get_chart (finding->song, finding->chart)->fields;
  const TactusField *field =
      finding->place.kind == TACTUS_PLACE_FIELD && finding->place.index < fields->len
          ? fields->pdata[finding->place.index]
          : NULL;
  gboolean shows_source = tactus_tabs_is_showing (drawer, "source");
  GtkWidget *pointed_at = find_widget (GTK_WIDGET (sidebar), get_highlight, HIGHLIGHT);

  if (pointed_at != NULL)
    gtk_widget_remove_css_class (pointed_at, HIGHLIGHT);

  /* The source pane follows the cursor to a note by itself. */
  if (finding->place.kind == TACTUS_PLACE_NOTE
      || (field == NULL && finding->place.kind != TACTUS_PLACE_TRAILER && !shows_source))
    return;
  if (!shows_source && field != NULL && field->name != NULL
      && show_row (sidebar, finding->song->family, field->name))
    return;

  /* The list of issues shares the drawer, and must stay under the pointer. */
  if (!tactus_tabs_is_showing (drawer, "issues"))
    tactus_issue_show_line (finding, drawer);
}

void
tactus_issue_show_line (const TactusFinding *finding, TactusTabs *drawer)
{
  if (finding != NULL && finding->line > 0)
    tactus_source_panel_show_line (TACTUS_SOURCE_PANEL (tactus_tabs_show (drawer, "source")),
                                   finding->line);
}
