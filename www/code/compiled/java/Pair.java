// LeetCode provides this class.
@SuppressWarnings("serial")
class Pair<K, V> extends AbstractMap.SimpleImmutableEntry<K, V> {
  Pair(K key, V value) { super(key, value); }
}
