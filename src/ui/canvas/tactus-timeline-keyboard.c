/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <glib/gi18n.h>

#include "edit/tactus-at-cursor.h"
#include "ui/canvas/tactus-event-band.h"
#include "ui/canvas/tactus-timeline-private.h"
#include "ui/dialogs/tactus-branch-popover.h"
#include "ui/dialogs/tactus-event-popover.h"
#include "ui/tactus-menu.h"

/* Longer than a held key takes to repeat, so that only the place where it stops is spoken. */
#define SPEAKING_DELAY_MS 80

#define SPOKEN_CHANGES                                                                             \
  (TACTUS_CHANGE_SONG | TACTUS_CHANGE_CHART | TACTUS_CHANGE_CURSOR | TACTUS_CHANGE_SELECTION       \
   | TACTUS_CHANGE_TOOLS | TACTUS_CHANGE_PLAYING)

/* A screen reader speaks the name of the focused widget whenever that changes. */
static void
speak (TactusTimeline *self)
{
  g_autofree char *text = NULL;

  g_clear_handle_id (&self->speaking, g_source_remove);
  if (tactus_workspace_is_playing (self->workspace))
    return;

  text = tactus_cursor_describe (tactus_panel_get_state (self));
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, text, -1);
}

static gboolean
speak_cb (gpointer user_data)
{
  speak (user_data);

  return G_SOURCE_REMOVE;
}

void
tactus_timeline_queue_speaking (TactusTimeline *self, guint what)
{
  if (!(what & SPOKEN_CHANGES))
    return;

  g_clear_handle_id (&self->speaking, g_source_remove);
  self->speaking = g_timeout_add (SPEAKING_DELAY_MS, speak_cb, self);
}

/* Where the cursor crosses the middle of the timeline. */
static GdkRectangle
locate_cursor (TactusTimeline *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  double along =
      CLAMP (tactus_viewport_to_pixel (self->viewport, tactus_workspace_get_time (self->workspace)),
             0, self->viewport->length - 1);

  if (self->is_vertical)
    return (GdkRectangle){ gtk_widget_get_width (widget) / 2, (int) (self->origin - along) - 1, 1,
                           1 };

  return (GdkRectangle){ (int) (self->origin + along), gtk_widget_get_height (widget) / 2, 1, 1 };
}

static void
show_menu (TactusTimeline *self, GMenuModel *menu)
{
  GdkRectangle place = locate_cursor (self);

  tactus_timeline_show_menu (self, menu, place.x, place.y);
}

static void
show_form (TactusTimeline *self, GtkWidget *popover)
{
  GdkRectangle place = locate_cursor (self);

  gtk_popover_set_position (GTK_POPOVER (popover),
                            self->is_vertical ? GTK_POS_RIGHT : GTK_POS_BOTTOM);
  tactus_timeline_show_popover (self, popover, &place);
}

static void
cursor_menu_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  g_autoptr (GMenuModel) menu = tactus_menu_new (user_data, "cursor_menu");

  show_menu (user_data, menu);
}

static GArray *
list_events (TactusTimeline *self)
{
  return tactus_events_at_cursor (tactus_panel_get_state (self), TACTUS_SINGLE_EVENTS);
}

static void
edit_event (TactusTimeline *self, const GArray *events, guint index)
{
  if (index < events->len)
    show_form (self, tactus_event_popover_new_for_event (
                         tactus_panel_get_editor (self),
                         &g_array_index (events, TactusPlacedEvent, index)));
  else
    tactus_workspace_say (self->workspace, _ ("There is no event at the cursor"));
}

static void
edit_nth_event_cb (GSimpleAction *action, GVariant *index, gpointer user_data)
{
  g_autoptr (GArray) events = list_events (user_data);

  edit_event (user_data, events, g_variant_get_uint32 (index));
}

/* Where there are several, a menu asks which. */
static void
edit_event_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  g_autoptr (GArray) events = list_events (user_data);
  g_autoptr (GMenu) menu = g_menu_new ();

  for (guint i = 0; i < events->len; i++)
    {
      g_autofree char *text =
          tactus_event_describe (g_array_index (events, TactusPlacedEvent, i).event);

      tactus_menu_append_text (menu, text, "win.edit-nth-event", g_variant_new_uint32 (i));
    }

  if (events->len > 1)
    show_menu (user_data, G_MENU_MODEL (menu));
  else
    edit_event (user_data, events, 0);
}

static void
edit_branch_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  TactusTimeline *self = user_data;
  const TactusEditorState *state = tactus_panel_get_state (self);
  TactusBranch branch;

  if (tactus_branch_find (state->map, state->path, state->cursor.measure, &branch))
    show_form (self, tactus_branch_popover_new (self->workspace, &branch));
  else
    tactus_workspace_say (self->workspace, _ ("The cursor is not in a branch"));
}

void
tactus_timeline_init_keyboard (TactusTimeline *self)
{
  static const GActionEntry actions[] = {
    { "cursor-menu", cursor_menu_cb },
    { "edit-event", edit_event_cb },
    { "edit-nth-event", edit_nth_event_cb, "u" },
    { "edit-branch", edit_branch_cb },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (gtk_widget_get_root (GTK_WIDGET (self))), actions,
                                   G_N_ELEMENTS (actions), self);
  speak (self);
}
