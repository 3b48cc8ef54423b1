// A system's Qt is not instrumented, so ThreadSanitizer cannot see the locks with which it hands work between threads.
// These stand in front of Qt's functions and tell it of each hand-over, and of nothing more.
#if defined(__has_feature)
#if __has_feature(thread_sanitizer)

#include <QThreadPool>

#include <dlfcn.h>
#include <sanitizer/tsan_interface.h>

namespace {

char postedCalls;

template <class Function>
Function* qtsOwn(const char* symbol) {
  return reinterpret_cast<Function*>(dlsym(RTLD_NEXT, symbol));
}

class HandedTask final : public QRunnable {
 public:
  HandedTask(std::function<void()> task, QThreadPool* pool) : m_task(std::move(task)), m_pool(pool) {}

  void run() override {
    __tsan_acquire(this);
    std::exchange(m_task, nullptr)();
    __tsan_release(m_pool);
  }

 private:
  std::function<void()> m_task;
  QThreadPool* m_pool;
};

const bool kHearsEvents = QInternal::registerCallback(QInternal::EventNotifyCallback, [](void**) {
  __tsan_acquire(&postedCalls);
  return false;
});

}  // namespace

extern "C" const char* __tsan_default_options() { return "ignore_noninstrumented_modules=1"; }

void QThreadPool::start(std::function<void()> task, int priority) {
  auto* handed = new HandedTask(std::move(task), this);
  __tsan_release(handed);
  start(handed, priority);
}

bool QThreadPool::waitForDone(int ms) {
  const bool done = qtsOwn<bool(QThreadPool*, int)>("_ZN11QThreadPool11waitForDoneEi")(this, ms);
  __tsan_acquire(this);
  return done;
}

bool QMetaObject::invokeMethodImpl(QObject* object, QtPrivate::QSlotObjectBase* slot, Qt::ConnectionType type,
                                   void* result) {
  static const auto kInvoke = qtsOwn<bool(QObject*, QtPrivate::QSlotObjectBase*, Qt::ConnectionType, void*)>(
      "_ZN11QMetaObject16invokeMethodImplEP7QObjectPN9QtPrivate15QSlotObjectBaseEN2Qt14ConnectionTypeEPv");
  __tsan_release(&postedCalls);
  return kInvoke(object, slot, type, result);
}

#endif
#endif
