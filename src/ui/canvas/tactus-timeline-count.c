/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <glib/gi18n.h>

#include "ui/canvas/tactus-note-band.h"
#include "ui/canvas/tactus-timeline-private.h"

#define NOTE_RADIUS 20

static void
accept_cb (TactusTimeline *self, GtkEditable *entry)
{
  if (tactus_workspace_run (self->workspace, "set-count", gtk_editable_get_text (entry)))
    gtk_popover_popdown (GTK_POPOVER (self->menu));
}

static gboolean
find_balloon (const GArray *notes, TactusPlacedNote *found)
{
  for (guint i = 0; i < notes->len; i++)
    if (tactus_note_has (&g_array_index (notes, TactusPlacedNote, i).note, TACTUS_TRAIT_COUNTED))
      {
        *found = g_array_index (notes, TactusPlacedNote, i);
        return TRUE;
      }

  return FALSE;
}

/* A selected one, or else the one at the cursor. */
static gboolean
choose_balloon (TactusTimeline *self, TactusPlacedNote *balloon)
{
  g_autoptr (GArray) notes = NULL;

  if (tactus_panel_get_state (self)->selection->len == 0)
    tactus_workspace_run (self->workspace, "select-at-cursor", NULL);

  notes = tactus_editor_list_selected (tactus_panel_get_editor (self));

  return find_balloon (notes, balloon);
}

static GdkRectangle
locate (TactusTimeline *self, const TactusPlacedNote *placed)
{
  const TactusEditorState *state = tactus_panel_get_state (self);
  double along = tactus_viewport_to_pixel (self->viewport,
                                           tactus_time_map_get_time (state->map, placed->start));
  GdkRectangle place = { (int) (self->origin + CLAMP (along, 0, self->viewport->length - 1)), 0, 1,
                         2 * NOTE_RADIUS };

  for (guint i = self->bands->len; i-- > 0;)
    {
      const TactusBand *band = g_ptr_array_index (self->bands, i);

      if (band->klass->press == tactus_note_band_press
          && (!state->map->has_branches || ((const TactusNoteBand *) band)->path == state->path))
        place.y = (int) (band->start + band->breadth / 2) - NOTE_RADIUS;
    }

  return place;
}

static GtkWidget *
new_form (TactusTimeline *self, int count)
{
  g_autofree char *text = g_strdup_printf ("%d", count);
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 9);
  GtkWidget *entry = g_object_new (GTK_TYPE_ENTRY, "text", text, "max-width-chars", 5,
                                   "input-purpose", GTK_INPUT_PURPOSE_DIGITS, NULL);

  gtk_box_append (GTK_BOX (box), g_object_new (GTK_TYPE_LABEL, "label", _ ("Hits"), "margin-start",
                                               3, "mnemonic-widget", entry, NULL));
  gtk_box_append (GTK_BOX (box), entry);
  g_signal_connect_swapped (entry, "activate", G_CALLBACK (accept_cb), self);

  return box;
}

static void
edit_count_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  TactusTimeline *self = user_data;
  TactusPlacedNote balloon;
  GdkRectangle place;

  if (!choose_balloon (self, &balloon))
    {
      tactus_workspace_say (self->workspace, _ ("Select a balloon first"));
      return;
    }

  place = locate (self, &balloon);
  tactus_timeline_show_popover (
      self,
      g_object_new (GTK_TYPE_POPOVER, "child",
                    new_form (self, tactus_note_get_count (&balloon.note)), NULL),
      &place);
}

void
tactus_timeline_init_count (TactusTimeline *self)
{
  GActionMap *window = G_ACTION_MAP (gtk_widget_get_root (GTK_WIDGET (self)));
  g_autoptr (GSimpleAction) action = g_simple_action_new ("edit-count", NULL);

  g_simple_action_set_enabled (action, !self->is_vertical);
  g_signal_connect_object (action, "activate", G_CALLBACK (edit_count_cb), self, 0);
  g_action_map_add_action (window, G_ACTION (action));
}
