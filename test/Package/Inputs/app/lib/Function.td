def Function : Fragment<"{name:%s}@{address:%p}">;
