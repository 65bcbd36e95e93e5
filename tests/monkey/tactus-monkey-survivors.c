/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "monkey/tactus-monkey.h"

#define MORTAL_KEY "monkey-mortal"
#define PATIENCE_SECONDS 60

/* LeakSanitizer misses an object that something, such as a signal's handler, still points to. */
static GList *mortals;
G_LOCK_DEFINE_STATIC (mortals);

static void
forget_cb (gpointer object)
{
  G_LOCK (mortals);
  mortals = g_list_remove (mortals, object);
  G_UNLOCK (mortals);
}

void
tactus_monkey_expect_freed (gpointer object)
{
  if (g_object_get_data (object, MORTAL_KEY) != NULL)
    return;

  g_object_set_data_full (object, MORTAL_KEY, object, forget_cb);
  G_LOCK (mortals);
  mortals = g_list_prepend (mortals, object);
  G_UNLOCK (mortals);
}

/* GTK itself now and then keeps a small widget that went from under the pointer. That counts only
 * if a song stays with it, so the result is empty unless one has. */
static char *
list_survivors (void)
{
  gboolean has_song = FALSE;
  GString *names = g_string_new (NULL);

  G_LOCK (mortals);
  for (const GList *item = mortals; item != NULL; item = item->next)
    {
      g_string_append_printf (names, " %s", G_OBJECT_TYPE_NAME (item->data));
      has_song |= !GTK_IS_WIDGET (item->data);
    }
  G_UNLOCK (mortals);

  return g_string_free (g_string_truncate (names, has_song ? names->len : 0), FALSE);
}

void
tactus_monkey_check_freed (TactusMonkey *self)
{
  g_autoptr (GTimer) timer = g_timer_new ();

  tactus_monkey_say (self, "wait for everything to be freed");
  for (;; tactus_monkey_wait (self, 20))
    {
      g_autofree char *survivors = list_survivors ();

      if (*survivors == '\0')
        return;
      if (g_timer_elapsed (timer, NULL) > PATIENCE_SECONDS)
        g_error ("These outlived their windows:%s", survivors);
    }
}
