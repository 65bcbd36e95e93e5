/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "support/tactus-test-saving.h"

void
tactus_test_store_result_cb (GObject *object, GAsyncResult *result, gpointer place)
{
  *(GAsyncResult **) place = g_object_ref (result);
}

GAsyncResult *
tactus_test_wait_for_result (GAsyncResult **result)
{
  while (*result == NULL)
    g_main_context_iteration (NULL, TRUE);

  return *result;
}

gboolean
tactus_test_save (TactusDocument *document, const char *new_path, GError **error)
{
  g_autoptr (GAsyncResult) result = NULL;

  tactus_document_save_async (document, 0, new_path, tactus_test_store_result_cb, &result);

  return tactus_document_save_finish (document, tactus_test_wait_for_result (&result), error);
}
