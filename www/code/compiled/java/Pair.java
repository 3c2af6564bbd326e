// LeetCode provides this class, from JavaFX. With the hash of a map's entry, a memo on small pairs would be slow.
@SuppressWarnings("serial")
class Pair<K, V> implements java.io.Serializable {
  private final K key;
  private final V value;

  Pair(K key, V value) {
    this.key = key;
    this.value = value;
  }

  public K getKey() { return key; }
  public V getValue() { return value; }
  public String toString() { return key + "=" + value; }
  public int hashCode() { return 31 * (31 * 7 + Objects.hashCode(key)) + Objects.hashCode(value); }

  public boolean equals(Object other) {
    return other instanceof Pair && Objects.equals(key, ((Pair<?, ?>) other).key) && Objects.equals(value, ((Pair<?, ?>) other).value);
  }
}
