/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

/* Linked into every program of a ThreadSanitizer build, and of no other.
 *
 * GLib is not instrumented, and its locks are futexes that the sanitizer cannot see. Each function
 * here stands in front of GLib's own, and tells the sanitizer what order that guarantees. */

#include <dlfcn.h>
#include <glib-object.h>
#include <sanitizer/tsan_interface.h>

/* NOLINTBEGIN(bugprone-macro-parentheses): the arguments are types and lists. */

#define REAL(name)                                                                                 \
  ((__typeof__ (&(name))) ({                                                                       \
    static void *address;                                                                          \
    look_up (&address, #name);                                                                     \
  }))

/* NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp) */
void __tsan_read1 (void *address);
void __tsan_write1 (void *address);
extern const char __executable_start, etext;
/* NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp) */

static void *
look_up (void **address, const char *name)
{
  if (__atomic_load_n (address, __ATOMIC_RELAXED) == NULL)
    __atomic_store_n (address, dlsym (RTLD_NEXT, name), __ATOMIC_RELAXED);

  return __atomic_load_n (address, __ATOMIC_RELAXED);
}

#define LOCK(name, Type)                                                                           \
  void name (Type *lock)                                                                           \
  {                                                                                                \
    REAL (name) (lock);                                                                            \
    __tsan_acquire (lock);                                                                         \
  }
#define UNLOCK(name, Type)                                                                         \
  void name (Type *lock)                                                                           \
  {                                                                                                \
    __tsan_release (lock);                                                                         \
    REAL (name) (lock);                                                                            \
  }

LOCK (g_mutex_lock, GMutex)
UNLOCK (g_mutex_unlock, GMutex)
LOCK (g_rec_mutex_lock, GRecMutex)
UNLOCK (g_rec_mutex_unlock, GRecMutex)

gboolean
g_mutex_trylock (GMutex *mutex)
{
  gboolean is_locked = REAL (g_mutex_trylock) (mutex);

  if (is_locked)
    __tsan_acquire (mutex);

  return is_locked;
}

void
g_cond_wait (GCond *cond, GMutex *mutex)
{
  __tsan_release (mutex);
  REAL (g_cond_wait) (cond, mutex);
  __tsan_acquire (mutex);
}

gboolean
g_cond_wait_until (GCond *cond, GMutex *mutex, gint64 end_time)
{
  gboolean is_signalled;

  __tsan_release (mutex);
  is_signalled = REAL (g_cond_wait_until) (cond, mutex, end_time);
  __tsan_acquire (mutex);

  return is_signalled;
}

gboolean (g_once_init_enter) (volatile void *location)
{
  gboolean is_first = REAL (g_once_init_enter) (location);

  __tsan_acquire ((void *) location);

  return is_first;
}

void (g_once_init_leave) (volatile void *location, gsize result)
{
  __tsan_release ((void *) location);
  REAL (g_once_init_leave) (location, result);
}

void
g_async_queue_push (GAsyncQueue *queue, gpointer item)
{
  __tsan_release (item);
  REAL (g_async_queue_push) (queue, item);
}

gpointer
g_async_queue_timeout_pop (GAsyncQueue *queue, guint64 timeout)
{
  gpointer item = REAL (g_async_queue_timeout_pop) (queue, timeout);

  if (item != NULL)
    __tsan_acquire (item);

  return item;
}

/* Thread pools, which GTask and GStreamer use too. Jobs follow one another only in a pool of one.
 */
typedef struct
{
  GFunc func;
  gpointer user_data;
  gboolean is_serial;
} Pool;

static void
run_job (gpointer job, gpointer user_data)
{
  Pool *pool = user_data;

  __tsan_acquire (job);
  if (pool->is_serial)
    __tsan_acquire (pool);
  pool->func (job, pool->user_data);
  __tsan_release (pool);
}

GThreadPool *
g_thread_pool_new (GFunc func,
                   gpointer user_data,
                   int n_threads,
                   gboolean exclusive,
                   GError **error)
{
  Pool *pool = g_new (Pool, 1);

  *pool = (Pool){ func, user_data, n_threads == 1 };

  return REAL (g_thread_pool_new) (run_job, pool, n_threads, exclusive, error);
}

gboolean
g_thread_pool_push (GThreadPool *pool, gpointer job, GError **error)
{
  __tsan_release (job);

  return REAL (g_thread_pool_push) (pool, job, error);
}

void
g_thread_pool_free (GThreadPool *threads, gboolean immediate, gboolean waits)
{
  Pool *pool = threads->user_data;

  REAL (g_thread_pool_free) (threads, immediate, waits);
  if (waits)
    {
      __tsan_acquire (pool);
      g_free (pool);
    }
}

/* An idle source hands a result to another thread's main context. */
static gboolean (*dispatch_idle) (GSource *source, GSourceFunc callback, gpointer user_data);

static gboolean
receive_idle (GSource *source, GSourceFunc callback, gpointer user_data)
{
  __tsan_acquire (source);

  return dispatch_idle (source, callback, user_data);
}

__attribute__ ((constructor)) static void
watch_idle_sources (void)
{
  dispatch_idle = g_idle_funcs.dispatch;
  g_idle_funcs.dispatch = receive_idle;
}

guint
g_source_attach (GSource *source, GMainContext *context)
{
  __tsan_release (source);

  return REAL (g_source_attach) (source, context);
}

/* Whoever drops the last reference comes after all who dropped the others. */
static _Thread_local GDestroyNotify clear_box;

static void
receive_box (gpointer box)
{
  __tsan_acquire (box);
  if (clear_box != NULL)
    clear_box (box);
}

void
g_atomic_rc_box_release_full (gpointer box, GDestroyNotify clear)
{
  __tsan_release (box);
  clear_box = clear;
  REAL (g_atomic_rc_box_release_full) (box, receive_box);
}

gboolean
g_atomic_ref_count_dec (gatomicrefcount *count)
{
  __tsan_release (count);
  if (!REAL (g_atomic_ref_count_dec) (count))
    return FALSE;

  __tsan_acquire (count);
  return TRUE;
}

/* These do not say which reference was the last. */
#define UNREF(name, Pointer)                                                                       \
  void name (Pointer self)                                                                         \
  {                                                                                                \
    if (self != NULL)                                                                              \
      {                                                                                            \
        __tsan_release (self);                                                                     \
        __tsan_acquire (self);                                                                     \
      }                                                                                            \
    REAL (name) (self);                                                                            \
  }

UNREF (g_object_unref, gpointer)
UNREF (g_array_unref, GArray *)
UNREF (g_ptr_array_unref, GPtrArray *)
UNREF (g_hash_table_unref, GHashTable *)
UNREF (g_bytes_unref, GBytes *)

/* What GLib does inside a container is out of sight, so a call from our own code counts as one
 * access to it. */
static void
touch (void (*access) (void *address), void *container, const char *caller)
{
  if (caller > &__executable_start && caller < &etext)
    access (container);
}

#define ACCESS(kind, Result, name, parameters, arguments)                                          \
  Result name parameters                                                                           \
  {                                                                                                \
    touch (__tsan_##kind##1, self, __builtin_return_address (0));                                  \
    return REAL (name) arguments;                                                                  \
  }

/* clang-format off */
ACCESS (read, gpointer, g_hash_table_lookup, (GHashTable *self, gconstpointer key), (self, key))
ACCESS (read, gboolean, g_hash_table_contains, (GHashTable *self, gconstpointer key), (self, key))
ACCESS (write, gboolean, g_hash_table_add, (GHashTable *self, gpointer key), (self, key))
ACCESS (write, gboolean, g_hash_table_remove, (GHashTable *self, gconstpointer key), (self, key))
ACCESS (write, gboolean, g_hash_table_insert, (GHashTable *self, gpointer key, gpointer value),
        (self, key, value))
ACCESS (write, void, g_ptr_array_add, (GPtrArray *self, gpointer item), (self, item))
ACCESS (write, GArray *, g_array_append_vals, (GArray *self, gconstpointer items, guint n),
        (self, items, n))
/* clang-format on */

/* NOLINTEND(bugprone-macro-parentheses) */
