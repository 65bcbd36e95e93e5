/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <glib/gi18n.h>

#include "edit/tactus-clipboard.h"
#include "edit/tactus-command.h"
#include "edit/tactus-editor-fork.h"
#include "ui/workspace/tactus-workspace-private.h"

/* Work that is done by then seems to have been done on the spot. */
#define INSTANT_MICROSECONDS 10000

struct _TactusOrder
{
  const TactusCommand *command; /* or NULL */
  char *text;
  void (*copied) (const char *clip); /* or NULL, unless the passage is to be copied first */
  char *clip;
};

static void
order_free (gpointer data)
{
  TactusOrder *order = data;

  g_free (order->text);
  g_free (order->clip);
  g_free (order);
}

static gboolean
carry_out (TactusEditor *editor, gpointer data, GError **error)
{
  TactusOrder *order = data;

  g_clear_pointer (&order->clip, g_free);
  if (order->copied != NULL && (order->clip = tactus_editor_copy (editor, error)) == NULL)
    return FALSE;

  return order->command == NULL || tactus_command_run (order->command, editor, order->text, error);
}

static void
deliver (const TactusOrder *order)
{
  if (order->clip != NULL)
    order->copied (order->clip);
}

static gboolean
take_result (TactusWorkspace *self, GError **error)
{
  g_autoptr (TactusErrand) errand = g_steal_pointer (&self->errand);
  const TactusOrder *order = g_steal_pointer (&self->order);
  gboolean done = tactus_errand_finish (errand, error);

  deliver (order);

  return done;
}

void
tactus_workspace_finish_errand (TactusWorkspace *self)
{
  g_autoptr (GError) error = NULL;

  if (self->errand == NULL)
    return;

  if (!take_result (self, &error))
    tactus_workspace_say (self, error->message);

  /* A control may show what was asked for and then refused. */
  tactus_workspace_announce (self,
                             TACTUS_CHANGE_ERRAND | (error != NULL ? TACTUS_CHANGE_SELECTION : 0));
}

static void
errand_ready_cb (gpointer self)
{
  tactus_workspace_finish_errand (self);
}

void
tactus_workspace_cancel_errand (TactusWorkspace *self)
{
  if (self->errand == NULL)
    return;

  g_clear_pointer (&self->errand, tactus_errand_free);
  self->order = NULL;
  tactus_workspace_announce (self, TACTUS_CHANGE_ERRAND | TACTUS_CHANGE_SELECTION);
}

const char *
tactus_workspace_get_errand (TactusWorkspace *self)
{
  if (self->order == NULL)
    return NULL;

  return self->order->command != NULL ? _ (self->order->command->title) : _ ("Copy");
}

/* Takes over @order. */
static gboolean
place_order (TactusWorkspace *self, TactusOrder *order, GError **error)
{
  gboolean is_long = order->command != NULL
                         ? tactus_command_may_take_long (order->command, self->editor, order->text)
                         : tactus_editor_has_large_passage (self->editor);

  if (!is_long || !tactus_editor_can_fork (self->editor))
    {
      gboolean done = carry_out (self->editor, order, error);

      deliver (order);
      order_free (order);

      return done;
    }

  self->order = order;
  self->errand =
      tactus_errand_start (self->editor, carry_out, order, order_free, errand_ready_cb, self);
  if (tactus_errand_wait_until (self->errand, g_get_monotonic_time () + INSTANT_MICROSECONDS))
    return take_result (self, error);

  tactus_workspace_announce (self, TACTUS_CHANGE_ERRAND);

  return TRUE;
}

void
tactus_workspace_copy (TactusWorkspace *self, gboolean cuts, void (*copied) (const char *clip))
{
  g_autoptr (GError) error = NULL;
  TactusOrder *order = g_new (TactusOrder, 1);

  *order = (TactusOrder){ cuts ? tactus_command_find ("cut-out") : NULL, .copied = copied };
  tactus_workspace_finish_errand (self);
  if (!place_order (self, order, &error))
    tactus_workspace_say (self, error->message);
}

static guint
count_steps (TactusWorkspace *self)
{
  return tactus_editor_get_history (self->editor)->n_done;
}

/* While the song plays, notes go where it has got to. */
static gboolean
drum (TactusWorkspace *self, const TactusCommand *command, GError **error)
{
  gboolean done;

  self->is_drumming = TRUE;
  done =
      tactus_player_is_waiting (self->player)
      || tactus_command_drum (command, self->editor,
                              tactus_player_get_time_before (self->player, self->key_age), error);
  self->is_drumming = FALSE;

  return done;
}

static gboolean
run (TactusWorkspace *self, const TactusCommand *command, const char *text, GError **error)
{
  if ((command->flags & TACTUS_COMMAND_PLACES_NOTE) && tactus_workspace_is_playing (self))
    return drum (self, command, error);

  return place_order (
      self, g_memdup2 (&(TactusOrder){ command, g_strdup (text) }, sizeof (TactusOrder)), error);
}

gboolean
tactus_workspace_try (TactusWorkspace *self, const char *command, const char *text, GError **error)
{
  const TactusCommand *found = tactus_command_find (command);
  TactusPosition cursor;
  guint n_steps;

  tactus_workspace_finish_errand (self);
  n_steps = count_steps (self);
  cursor = self->state->cursor;
  if (!run (self, found, text, error))
    return FALSE;

  if (count_steps (self) == n_steps && tactus_position_compare (cursor, self->state->cursor) != 0)
    tactus_listening_scrub (self->listening, tactus_workspace_get_cursor_time (self));

  if ((found->flags & TACTUS_COMMAND_PLACES_NOTE) && count_steps (self) > n_steps)
    {
      g_autoptr (GArray) notes =
          tactus_selection_list_notes (self->state->selection, self->state->map, self->state->path);

      if (notes->len > 0)
        tactus_workspace_audition (self, &g_array_index (notes, TactusPlacedNote, 0));
    }

  return TRUE;
}

gboolean
tactus_workspace_run (TactusWorkspace *self, const char *command, const char *text)
{
  g_autoptr (GError) error = NULL;

  if (!tactus_workspace_try (self, command, text, &error))
    tactus_workspace_say (self, error->message);

  return error == NULL;
}

void
tactus_workspace_run_for_key (TactusWorkspace *self,
                              const char *command,
                              const char *text,
                              double age)
{
  self->key_age = age;
  tactus_workspace_run (self, command, text);
  self->key_age = 0;
}
